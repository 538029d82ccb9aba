import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, exp, log, modulo, pow, shortestWay, sin } from '..';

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

test('modulo stays below its period, and shortestWay goes round the back', () => {
  expect([modulo(-1, 10), modulo(25, 10), modulo(-1e-20, 10)]).toEqual([9, 5, 0]);
  expect([shortestWay(1, 9, 10), shortestWay(9, 1, 10)]).toEqual([-2, 2]);
});
