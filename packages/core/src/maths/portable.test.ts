import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, exp, log, polar, pow, sin } from '..';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1000 });
const error = (actual, wanted) => Math.abs(actual - wanted) / Math.max(1, Math.abs(wanted));

test('sin and cos match the engine to 1e-15, up to a million radians', () => {
  holds(fc.integer({ min: -1e9, max: 1e9 }), (thousandths) => {
    const angle = thousandths / 1000;
    return error(sin(angle), Math.sin(angle)) < 1e-15 && error(cos(angle), Math.cos(angle)) < 1e-15;
  });
});

test('atan2 matches the engine in every quadrant', () => {
  const part = fc.integer({ min: -1000, max: 1000 });
  holds(part, part, (y, x) => error(atan2(y, x), Math.atan2(y, x)) < 1e-15);
});

test('exp, log and pow match the engine', () => {
  holds(between(-700, 700), (x) => error(exp(x) / Math.exp(x), 1) < 1e-15);
  holds(between(1e-300, 1e300), (x) => error(log(x), Math.log(x)) < 1e-15);
  holds(between(0.001, 100), between(-8, 8), (x, y) => error(pow(x, y) / x ** y, 1) < 1e-13);
});

test('the edge cases are those of Math', () => {
  expect([sin(0), cos(0), exp(0), log(1), pow(-2, 3), pow(0, 0.5)]).toEqual([0, 1, 1, 0, -8, 0]);
  expect([exp(1e4), exp(-1e4), log(0), log(-1), sin(Infinity)]).toEqual([
    Infinity,
    0,
    -Infinity,
    NaN,
    NaN,
  ]);
});

test('the axes, the zero vector and the far ends have their exact values', () => {
  expect([atan2(0, 0), atan2(0, 1), atan2(0, -1), atan2(1, 0)]).toEqual([
    0,
    0,
    Math.PI,
    Math.PI / 2,
  ]);
  expect([exp(Infinity), exp(-Infinity), log(Infinity)]).toEqual([Infinity, 0, Infinity]);
  expect([pow(2, -3), pow(0, 0), pow(-2, 0.5)]).toEqual([0.125, 1, NaN]);
});

test('polar points along its angle, for its length', () => {
  expect(polar(atan2(4, 3), 10)).toEqual({ x: expect.closeTo(6), y: expect.closeTo(8) });
});

// Stored replays depend on every bit, so being close to `Math` is not enough.
test.each([
  ['sin', sin, '092c915eeb88'],
  ['cos', cos, '52bffb44e42f'],
  ['atan2', (x) => atan2(x, 1) + atan2(x, -x), '8010e14c231c'],
  ['exp', exp, '54da7be2c047'],
  ['log', (x) => log(Math.abs(x) * Math.SQRT2), '673413bf53ae'],
  ['pow', (x) => pow(1.7, x), '30a51fae1378'],
])('%s gives the very bits that it always has', (_, calculate, digest) => {
  const results = Array.from({ length: 2000 }, (_, i) => calculate((i - 1000) / 64));
  expect(createHash('sha256').update(results.join()).digest('hex').slice(0, 12)).toBe(digest);
});
