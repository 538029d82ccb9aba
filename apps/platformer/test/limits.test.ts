// The generator's model of the beagle's moves, on small drawn caves.

import { createTileGrid } from '@playhead/core';
import { expect, test } from 'vitest';
import { isFooting, limitsOf, movesFrom } from '../src/sim/cave/reach';
import { Tuning } from '../src/sim/tuning';

const { defaults } = Tuning;
const limitsWith = (moves) => limitsOf({ ...defaults, moves: { ...defaults.moves, ...moves } });

/** Whether one move takes the beagle from A to B. `#` is rock, and so is all round the drawing. */
function canMove(...rows) {
  const cells = rows.join('');
  const tiles = Uint8Array.from(cells, (cell) => Number(cell === '#'));
  const grid = createTileGrid({ columns: rows[0].length, rows: rows.length, outside: 1, tiles });
  const goal = cells.indexOf('B');
  const canStand = isFooting(grid, goal % grid.columns, Math.floor(goal / grid.columns));
  const isReached = movesFrom(grid, limitsOf(defaults), cells.indexOf('A')).includes(goal);
  expect(canStand || !isReached).toBe(true);
  return isReached;
}

function canClimb(height) {
  return canMove('..', '.B', ...Array(height - 1).fill('.#'), 'A#', '##');
}

function canCross(gap, headroom) {
  const air = '.'.repeat(gap);
  return canMove(...Array(1 + headroom).fill(`.${air}.`), `A${air}B`, `#${air}#`);
}

test('a cave may ask for a climb of four tiles, and not five', () => {
  expect([4, 5].map(canClimb)).toEqual([true, false]);
});

test.each([
  [0, 1],
  [1, 2],
  [2, 3],
  [6, 3],
])(
  'with %i free rows overhead, a cave may ask for a leap over %i tiles and no more',
  (headroom, gap) => {
    expect([canCross(gap, headroom), canCross(gap + 1, headroom)]).toEqual([true, false]);
  },
);

test('the beagle needs two rows to pass', () => {
  expect(canMove('.#.', '...', 'A.B', '###')).toBe(true);
  expect(canMove('.#.', '.#.', 'A.B', '###')).toBe(false);
  expect(canMove('.#', 'AB', '##')).toBe(false);
});

test('it does not jump through a ceiling', () => {
  expect(canMove('..', '.B', '##', '.#', 'A#', '##')).toBe(false);
});

test('it can drop any distance, to either side', () => {
  expect(canMove('..', 'A.', ...Array(9).fill('#.'), '#B', '##')).toBe(true);
  expect(canMove('..', '.A', ...Array(9).fill('.#'), 'B#', '##')).toBe(true);
});

test('the higher a jump must go, the less far a cave may ask it to carry', () => {
  expect(limitsOf(defaults).span.map((spans) => spans.at(-1))).toEqual([4, 4, 3, 3, 2]);
  expect(limitsWith({ runSpeed: 400 }).span.map((spans) => spans.at(-1))).toEqual([
    11, 11, 9, 8, 5,
  ]);
});

test.each([
  ['no second jump', { airJumps: 0 }, 2, 2],
  ['a slow run', { runSpeed: 64 }, 4, 2],
  ['a slow start', { speedUpTime: 1 }, 4, 2],
  ['a slow fall', { maxFallSpeed: 80 }, 4, 7],
])('with %s, the limits follow', (_, moves, rise, span) => {
  const limits = limitsWith(moves);
  expect([limits.rise, limits.span[0].at(-1)]).toEqual([rise, span]);
});
