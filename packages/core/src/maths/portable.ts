// Engines disagree in the last bits of Math.sin and its kin, but agree on + - * / and sqrt, so these
// are series built from those alone. The stdlib packages would do, but they weigh about 12 kB gzipped.
// Changing a result here, even by one bit, breaks every stored replay.

import type { Vector } from './geometry';

// Each constant is split in two, so that a whole multiple of the first part is exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

function sineAfterQuarters(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = (quarters + extraQuarters) & 3;
  const isCosine = (quadrant & 1) === 1;
  const square = rest * rest;
  let sum = 1;
  for (let n = isCosine ? 16 : 17; n > 1; n -= 2) sum = 1 - sum * (square / (n * (n - 1)));
  const value = isCosine ? sum : sum * rest;
  return quadrant < 2 ? value : -value;
}

/** `Math.sin`, the same on every engine. Accurate to 1e-15 for angles up to a million radians. */
export function sin(angle: number): number {
  return sineAfterQuarters(angle, 0);
}

/** `Math.cos`, the same on every engine. */
export function cos(angle: number): number {
  return sineAfterQuarters(angle, 1);
}

/** The vector of the given length that points along `angle`. */
export function polar(angle: number, length: number): Vector {
  return { x: cos(angle) * length, y: sin(angle) * length };
}

/** x + x³/3 + x⁵/5 + …, with `square` as x². A negative `square` makes the signs alternate. */
function oddSeries(x: number, square: number): number {
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n + square * sum;
  return x * sum;
}

function atanUpToOne(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

/** `Math.atan2`, the same on every engine. The zero vector has the angle 0. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const down = Math.abs(y);
  const acute =
    down <= across ? atanUpToOne(down / across) : Math.PI / 2 - atanUpToOne(across / down);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let factor = exponent < 0 ? 1 / base : base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= factor;
    factor *= factor;
  }
  return result;
}

/** `Math.exp`, the same on every engine. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.floor(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let n = 17; n > 0; n--) sum = 1 + (sum * rest) / n;
  return sum * wholePower(2, doublings);
}

/** `Math.log`, the same on every engine. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return Number.NaN;
  if (x === Infinity) return x;
  let rest = x;
  let doublings = 0;
  for (; rest > Math.SQRT2; doublings++) rest /= 2;
  for (; rest < Math.SQRT1_2; doublings--) rest *= 2;
  const ratio = (rest - 1) / (rest + 1);
  return doublings * LN2_HIGH + (doublings * LN2_LOW + 2 * oddSeries(ratio, ratio * ratio));
}

/** `Math.pow`, the same on every engine. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
