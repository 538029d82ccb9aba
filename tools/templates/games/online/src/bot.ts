import { type Bot, hypot, Position } from '@playhead/core';
import { type actions, ringOf, Wrestler } from './sim/game';

/** It charges its rival, unless it is near the edge. Online, it plays for whoever is away. */
export function createBot(player = 0): Bot<typeof actions> {
  return ({ world }) => {
    const places = world.query(Wrestler).map((wrestler) => world.get(wrestler, Position));
    const own = places[player];
    const isSafe = hypot(own.x, own.y) < 0.6 * ringOf(world);
    const goal = isSafe ? places[1 - player] : { x: 0, y: 0 };
    const steer = { x: goal.x - own.x, y: goal.y - own.y };
    return { steer, dash: isSafe && hypot(steer.x, steer.y) < 110 };
  };
}
