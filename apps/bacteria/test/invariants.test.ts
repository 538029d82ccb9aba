import { Lives, Score } from '@playhead/core';
import { expect, test } from 'vitest';
import { game } from '../src';
import { dishWith } from './dish';

test.each([
  [
    'nothing in a sound dish',
    [
      [0, 29],
      [180, 4],
    ],
    1,
    0,
    [],
  ],
  ['nothing in a lost one', [[0, 4]], 0, -1, []],
  [
    'a colony at the limit',
    [
      [0, 30],
      [180, 4],
    ],
    2,
    0,
    ['no colony outlives the limit'],
  ],
  [
    'two that overlap',
    [
      [0, 4],
      [3, 4],
      [180, 4],
    ],
    2,
    0,
    ['no two colonies touch'],
  ],
  ['a loser with 0 points', [[0, 4]], 0, 0, ['a player with no lives has a negative score']],
])('the invariants catch %s', (_, colonies, lives, score, expected) => {
  const { world } = dishWith(colonies);
  world.resource(Lives).count = lives;
  world.resource(Score).points = score;
  expect(Object.keys(game.invariants).filter((name) => !game.invariants[name](world))).toEqual(
    expected,
  );
});
