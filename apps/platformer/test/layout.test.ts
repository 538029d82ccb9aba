import { expect, test } from 'vitest';
import { layOut, ROOM } from '../src/sim/cave/layout';
import { Tuning } from '../src/sim/tuning';

const { defaults } = Tuning;

/** The rows of rooms of twenty layouts of 10 by 10: a list of rows for each. */
function layouts(cave = {}, moves = {}) {
  const tuning = {
    ...defaults,
    cave: { ...defaults.cave, ...cave },
    moves: { ...defaults.moves, ...moves },
  };
  return Array.from({ length: 20 }, (_, seed) => {
    const { size, plans } = layOut(seed, 8, tuning);
    return Array.from({ length: size }, (_, row) => plans.slice(row * size, (row + 1) * size));
  });
}

const countOf = (row, role) => row.filter((plan) => plan.role === role).length;
const valuesOf = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

test('the path crosses one to four rooms of a row, and two or more of the top and bottom rows', () => {
  const runs = layouts().map((rows) => rows.map((row) => countOf(row, 'path')));
  expect(valuesOf(runs.flat())).toEqual([1, 2, 3, 4]);
  expect(valuesOf(runs.map((run) => run[0]))).toEqual([2, 3, 4]);
  expect(valuesOf(runs.map((run) => run.at(-1)))).toEqual([2, 3, 4]);
  expect(runs.flat().filter((run) => run === 1).length).toBeLessThan(runs.flat().length / 4);
});

test('a doorway is the same from both sides, and none leads out of the level', () => {
  for (const row of layouts().flat()) {
    expect([undefined, ...row.map((plan) => plan.right)]).toEqual([
      ...row.map((plan) => plan.left),
      undefined,
    ]);
  }
});

test('doorways lie at many heights, but all on the floor for a beagle that cannot climb', () => {
  const sills = (moves) =>
    valuesOf(
      layouts({}, moves)
        .flat(2)
        .flatMap(({ left }) => left?.sill ?? []),
    );
  expect(sills({})).toEqual([0, 1, 2, 3, 4, 5]);
  expect(sills({ jumpHeight: 10, airJumps: 0 })).toEqual([0]);
});

test('a shaft is clear of the stairs at both sides, and never under the one above', () => {
  const shafts = layouts()
    .flat(2)
    .filter(({ bottom }) => bottom !== undefined);
  expect(valuesOf(shafts.map(({ bottom }) => bottom))).toEqual([7, 8, 9, 10, 11, 12, 13, 14]);
  const shifts = shafts.flatMap(({ top, bottom }) =>
    top === undefined ? [] : Math.abs(top - bottom),
  );
  expect(Math.min(...shifts)).toBe(ROOM.shaft + 1);
});

test.each([
  [0, 0],
  [1, 4],
])('with a chance of %i, a row has up to %i side rooms', (sideRoomChance, most) => {
  const counts = layouts({ sideRoomChance })
    .flat()
    .map((row) => countOf(row, 'side'));
  expect(Math.max(...counts)).toBe(most);
});

test('no side room lies beyond a shaft that the beagle could not hop', () => {
  const beyondShafts = (moves) =>
    layouts({}, moves)
      .flat(2)
      .filter(({ left, right, bottom }) => left && right && bottom !== undefined);
  expect(beyondShafts({})).not.toEqual([]);
  expect(beyondShafts({ runSpeed: 100 })).toEqual([]);
});
