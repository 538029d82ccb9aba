import { axis, button, defineGame } from '@playhead/core';

export const PLAYERS = 4;

/** A server simulates nothing, so only the actions matter. They are those of Asteroids. */
export const game = defineGame({
  id: 'rooms',
  players: { min: PLAYERS, max: PLAYERS },
  actions: { turn: axis(), thrust: button(), fire: button() },
});
