import { Lives, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { game } from '../src';
import { asteroids, PlayerShip } from '../src/sim/prefabs';
import { emptySky, place, shipOf } from './sky';

const ONE_SHIP = 'a player has one ship at most, and none without a life';
const TOP_SPEED = 'a ship keeps to its top speed';
const INSIDE = 'everything is inside the arena';

const rockAt = (x, y) => (sim) => place(sim, asteroids.small, x, y);
const shipAt = (speed) => (sim) => sim.world.add(shipOf(sim), Velocity({ x: speed }));

test.each([
  ['nothing at top speed', shipAt(330), []],
  ['nothing in the top left corner', rockAt(-640, -360), []],
  ['nothing in the bottom right corner', rockAt(640, 360), []],
  ['a second ship', (sim) => place(sim, PlayerShip, 99, 0), [ONE_SHIP]],
  [
    'a ship with no life',
    ({ world }) => Object.assign(world.resource(Lives), { count: 0 }),
    [ONE_SHIP],
  ],
  ['a ship that is too fast', shipAt(331), [TOP_SPEED]],
  ['a rock to the left', rockAt(-641, 0), [INSIDE]],
  ['a rock to the right', rockAt(641, 0), [INSIDE]],
  ['a rock above', rockAt(0, -361), [INSIDE]],
  ['a rock below', rockAt(0, 361), [INSIDE]],
])('the invariants catch %s', (_, change, expected) => {
  const sim = emptySky();
  change(sim);
  expect(Object.keys(game.invariants).filter((name) => !game.invariants[name](sim.world))).toEqual(
    expected,
  );
});
