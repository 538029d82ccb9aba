import { expect, test } from 'vitest';
import { approach, modulo, shortestWay, TAU } from '..';

test('modulo stays below its period, and shortestWay goes round the back', () => {
  expect([-1, 25, 20, -1e-20].map((value) => modulo(value, 10))).toEqual([9, 5, 0, 0]);
  expect([shortestWay(1, 9, 10), shortestWay(9, 1, 10)]).toEqual([-2, 2]);
  expect(shortestWay(0, TAU - 1)).toBeCloseTo(-1);
});

test('approach takes one step from either side, and stops at the target', () => {
  expect([0, 4, 5, 6, 10].map((value) => approach(value, 5, 2))).toEqual([2, 5, 5, 5, 8]);
});
