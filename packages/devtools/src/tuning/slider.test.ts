import { defineTuning, ranged } from '@playhead/core';
import { expect, test } from 'vitest';
import { nearestIn, rangeAt, scaleFor } from './slider';

test.each([
  [5, { min: 1, max: 50, step: 1 }, { min: 1, max: 50, step: 1 }],
  [0.9, { min: 0.3, max: 2, step: 0.1 }, { min: 0.3, max: 2, step: 0.1 }],
  [0, { min: -1, max: 1 }, { min: -1, max: 1, step: 0.01 }],
  [1, { min: 0.0174, max: 6 }, { min: 0.02, max: 6, step: 0.01 }],
  [100, { min: 0, max: 1e9 }, { min: 0, max: 300, step: 1 }],
  [-20, { min: -1e9, max: 0 }, { min: -60, max: 0, step: 0.1 }],
  [200, undefined, { min: 0, max: 600, step: 1 }],
])('the slider for %d with the range %j stays inside it', (initial, range, scale) => {
  expect(scaleFor(initial, range)).toEqual(scale);
});

test('a typed number moves to the nearest that its range allows', () => {
  const range = { min: 0.1, max: 2, step: 0.1 };
  const typed = [-5, 0.26, 0.7, 1e308];
  expect(typed.map((value) => nearestIn(range, value))).toEqual([0.1, 0.3, 0.7, 2]);
  expect(nearestIn(undefined, 1e9)).toBe(1e9);
});

test("an item of a list has the list's range", () => {
  const tuning = defineTuning({ road: { sizes: ranged([1, 2], { min: 0, max: 9 }), width: 3 } });
  expect(rangeAt(tuning, ['road', 'sizes', '1'])).toMatchObject({ min: 0, max: 9 });
  expect(rangeAt(tuning, ['road', 'width'])).toBeUndefined();
});
