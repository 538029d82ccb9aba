import { expect, test } from 'vitest';
import { game } from '../src';
import { Deadline, Round } from '../src/sim/round';
import { block, range } from './range';

const IN_QUARTER = 'a loaded star is in the bottom left quarter of the sling';

const withRound = (state) => (sim) => Object.assign(sim.world.resource(Round), state);

const loadedAt = (back, down) => (sim) => {
  const { x, y } = sim.status().sling;
  sim.world.resource(Round).loaded = { x: x - back, y: y + down };
};

const inTurn =
  (...changes) =>
  (sim) => {
    for (const change of changes) change(sim);
  };

test.each([
  ['nothing in a full pull back', loadedAt(110, 0), []],
  ['nothing in a full pull down', loadedAt(0, 110), []],
  ['nothing in a lost level', withRound({ stage: 'lost', ammo: [] }), []],
  [
    'nothing in a last shot',
    inTurn(withRound({ ammo: [] }), ({ world }) => world.startTimer(Deadline, 1)),
    [],
  ],
  ['a star before the mouth', loadedAt(-1, 50), [IN_QUARTER]],
  ['a star above the mouth', loadedAt(50, -1), [IN_QUARTER]],
  ['a star pulled too far', loadedAt(80, 80), [IN_QUARTER]],
  [
    'a star loaded in the intro',
    inTurn(loadedAt(50, 50), withRound({ stage: 'intro' })),
    ['nothing is loaded unless a shot is allowed'],
  ],
  [
    'a block under the ground',
    (sim) => block(sim, 'wood', 600, -200),
    ['nothing falls through the ground'],
  ],
  ['play that could never end', withRound({ ammo: [] }), ['play without ammo has a deadline']],
])('the invariants catch %s', (_, change, expected) => {
  const sim = range();
  change(sim);
  expect(Object.keys(game.invariants).filter((name) => !game.invariants[name](sim.world))).toEqual(
    expected,
  );
});
