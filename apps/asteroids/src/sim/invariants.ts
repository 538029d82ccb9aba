import { type Game, hypot, livesOf, Position, Velocity } from '@playhead/core';
import { Ship } from './components';
import { pilotOf } from './players';
import { Tuning } from './tuning';

const ROUNDING = 1e-6;

export const invariants: Game['invariants'] = {
  'a player has one ship at most, and none without a life': (world) => {
    const pilots = world.query(Ship).map((ship) => pilotOf(world, ship));
    return (
      new Set(pilots).size === pilots.length && pilots.every((player) => livesOf(world, player) > 0)
    );
  },
  'a ship keeps to its top speed': (world) => {
    const { maxSpeed } = world.tuning(Tuning).ship;
    const { x, y } = world.store(Velocity);
    return world.query(Ship).every((ship) => hypot(x[ship], y[ship]) <= maxSpeed + ROUNDING);
  },
  'everything is inside the arena': (world) => {
    const { x: left, y: top, width, height } = world.tuning(Tuning).arena;
    const { x, y } = world.store(Position);
    return world
      .query(Position)
      .every((e) => x[e] >= left && x[e] <= left + width && y[e] >= top && y[e] <= top + height);
  },
};
