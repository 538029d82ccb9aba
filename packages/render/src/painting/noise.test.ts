import { expect, test } from 'vitest';
import { noiseAt } from './noise';

test('noise is spread evenly from 0 to 1, on both sides of the origin', () => {
  const tenths = Array(10).fill(0);
  for (let cell = -5000; cell < 5000; cell++) tenths[Math.floor(10 * noiseAt(7, cell, cell % 3))]++;
  expect(tenths).toHaveLength(10);
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
