import { modulo, shortestWay } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEGREE, dishWith } from './dish';

/** The colonies after one tick of merging alone, with middles and widths in degrees. */
function merged(colonies) {
  const sim = dishWith(colonies, { omit: ['growColonies', 'burstColonies'] });
  sim.step();
  return sim.status().colonies.map(({ id, x, y, arc }) => ({
    id,
    middle: modulo(Math.atan2(y, x) / DEGREE, 360),
    width: arc / DEGREE,
  }));
}

const colony = (id, middle, width) => ({
  id,
  middle: expect.closeTo(middle),
  width: expect.closeTo(width),
});

test('when two touch, the older consumes the younger and covers both arcs', () => {
  expect(
    merged([
      [100, 4],
      [105, 8],
    ]),
  ).toEqual([colony(0, 103.5, 11)]);
});

test('two with a gap between them stay apart', () => {
  expect(
    merged([
      [100, 4],
      [106.1, 8],
    ]),
  ).toHaveLength(2);
});

test('a colony that touches none consumes none, and is left exactly as it was', () => {
  const sim = dishWith([[123.4, 5.6]], { omit: ['growColonies'] });
  const { colonies } = sim.status();
  sim.step();
  expect(sim.status().colonies).toEqual(colonies);
});

test('three merge at once, across the seam', () => {
  expect(
    merged([
      [7, 6],
      [355, 6],
      [1, 8],
    ]),
  ).toEqual([colony(0, 1, 18)]);
});

test('wherever the seam falls, each run of covered rim becomes its oldest colony', () => {
  // Ends are on whole and half degrees. Widening each a little keeps "just touching" from rounding.
  const cluster = fc.array(
    fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: 1, max: 25 })),
    { minLength: 1, maxLength: 10 },
  );
  const turn = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 359 }));
  fc.assert(
    fc.property(cluster, turn, (arcs, by) => {
      // The reference paints quarter degrees on a straight line, which has no seam.
      const runs = [];
      let run: { id: number; from: number; to: number } | undefined;
      for (let at = -60; at <= 60; at += 0.25) {
        const id = arcs.findIndex(([middle, width]) => Math.abs(at - middle) <= width / 2);
        if (id < 0) run = undefined;
        else if (run) Object.assign(run, { id: Math.min(id, run.id), to: at });
        else {
          run = { id, from: at, to: at };
          runs.push(run);
        }
      }
      runs.sort((a, b) => a.id - b.id);

      const result = merged(
        arcs.map(([middle, width]) => [modulo(middle + by, 360), width + 1e-6]),
      );
      expect(result.map(({ id }) => id)).toEqual(runs.map(({ id }) => id));
      runs.forEach(({ from, to }, index) => {
        expect(result[index].width).toBeCloseTo(to - from);
        expect(shortestWay(result[index].middle, (from + to) / 2 + by, 360)).toBeCloseTo(0);
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
