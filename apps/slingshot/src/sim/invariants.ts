import { hypot, Position, type ReadonlyWorld } from '@playhead/core';
import { Body } from '@playhead/physics';
import { Terrain } from './components';
import { canShoot, Deadline, Round } from './round';
import { slingOf } from './sling';

/** Deeper than a body can be pressed into the ground for a moment. */
const UNDERGROUND = 120;

export const invariants: Record<string, (world: ReadonlyWorld) => boolean> = {
  'a loaded star is in the bottom left quarter of the sling': (world) => {
    const { loaded } = world.resource(Round);
    if (!loaded) return true;
    const { x, y, radius } = slingOf(world);
    return loaded.x <= x && loaded.y >= y && hypot(loaded.x - x, loaded.y - y) <= radius + 1e-6;
  },
  'nothing is loaded unless a shot is allowed': (world) =>
    world.resource(Round).loaded === null || canShoot(world),
  'nothing falls through the ground': (world) =>
    world
      .query(Body)
      .every((body) => world.has(body, Terrain) || world.store(Position).y[body] < UNDERGROUND),
  'play without ammo has a deadline': (world) => {
    const { stage, ammo } = world.resource(Round);
    return stage !== 'play' || ammo.length > 0 || world.timeLeft(Deadline) > 0;
  },
};
