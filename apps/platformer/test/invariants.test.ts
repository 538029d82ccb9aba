import { Health } from '@playhead/core';
import { stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { beagleOf, Visit } from '../src/sim/components';
import { addEnemy, FLOOR_ROW, hall, put } from './scenes';

const HEARTS = 'hearts are between none and full';
const COUNTED = 'no more enemies live than are counted';

const withHearts =
  (current) =>
  ({ world }) =>
    world.add(beagleOf(world), Health({ current }));

const uncountedAt = (x) => (sim) => {
  addEnemy(sim, x);
  stepFor(sim, 30);
  sim.world.resource(Visit).enemies = 0;
};

test.each([
  ['nothing in a beagle by a wall', (sim) => put(sim, { x: 0, y: FLOOR_ROW }), []],
  ['nothing in a fainted one', withHearts(0), []],
  [
    'a beagle in the floor',
    (sim) => put(sim, { x: 9, y: FLOOR_ROW + 1 }),
    ['the beagle is never inside rock'],
  ],
  ['too few hearts', withHearts(-1), [HEARTS]],
  ['too many hearts', withHearts(4), [HEARTS]],
  ['an uncounted enemy nearby', uncountedAt(20), [COUNTED]],
  ['an uncounted enemy asleep', uncountedAt(58), [COUNTED]],
])('the invariants catch %s', (_, change, expected) => {
  const sim = hall();
  change(sim);
  expect(Object.keys(game.invariants).filter((name) => !game.invariants[name](sim.world))).toEqual(
    expected,
  );
});
