import { type Game, Lives, Position } from '@playhead/core';
import { Ship } from './components';
import { status } from './status';
import { Tuning } from './tuning';

const ROUNDING = 1e-6;

export const invariants: Game['invariants'] = {
  'there is one ship at most, and none without a life': (world) =>
    world.query(Ship).length <= Math.min(1, world.resource(Lives).count),
  'the ship keeps to its top speed': (world) => {
    const { ship, maxSpeed } = status(world);
    return ship.speed <= maxSpeed + ROUNDING;
  },
  'everything is inside the arena': (world) => {
    const { x: left, y: top, width, height } = world.tuning(Tuning).arena;
    const { x, y } = world.store(Position);
    return world
      .query(Position)
      .every((e) => x[e] >= left && x[e] <= left + width && y[e] >= top && y[e] <= top + height);
  },
};
