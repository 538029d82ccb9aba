/** A point or a direction, in world units. y points down. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** An upright rectangle; `x` and `y` are its top left corner. */
export interface Rectangle extends Vector {
  readonly width: number;
  readonly height: number;
}

/** One full turn, in radians. */
export const TAU = 2 * Math.PI;

/** `value`, kept between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The number that lies `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Moves `value` towards `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(target, value + step) : Math.max(target, value - step);
}

/** The remainder in `[0, period)`, for negative values too. */
export function modulo(value: number, period: number): number {
  const rest = value % period;
  if (rest >= 0) return rest;
  // A tiny negative remainder rounds up to the period itself.
  return rest + period === period ? 0 : rest + period;
}

/** The shortest signed way from `from` to `to` round a circle of length `period`: a turn by default. */
export function shortestWay(from: number, to: number, period: number = TAU): number {
  const direct = to - from;
  return direct - period * Math.round(direct / period);
}

/** The length of the vector `(x, y)`. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
