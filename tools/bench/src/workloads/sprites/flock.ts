import { createRandom } from '@playhead/core';
import { DT } from '../trial';

/** Of the canvas, in pixels. */
export const SIDE = 64;
export const SPRITE_SIDE = 8;
export const TINTS = [0xff4040, 0x40ff40, 0x4040ff, 0xffff40, 0xff40ff, 0x40ffff];

/** Sprites that turn back at the canvas's edges, so that no engine can cull any. */
export type Flock = Readonly<Record<'x' | 'y' | 'vx' | 'vy' | 'angle' | 'spin', Float64Array>>;

export function createFlock(n: number): Flock {
  const random = createRandom(1);
  const between = (low: number, high: number): Float64Array =>
    Float64Array.from({ length: n }, () => random.range(low, high));
  return {
    x: between(0, SIDE),
    y: between(0, SIDE),
    vx: between(-60, 60),
    vy: between(-60, 60),
    angle: between(0, 6),
    spin: between(-3, 3),
  };
}

export function tintOf(index: number): number {
  return TINTS[index % TINTS.length];
}

/** One sprite's tick, for the cases that leave moving to the program. */
export function fly({ x, y, vx, vy, angle, spin }: Flock, i: number): void {
  x[i] += vx[i] * DT;
  y[i] += vy[i] * DT;
  angle[i] += spin[i] * DT;
  if (x[i] < 0 || x[i] > SIDE) vx[i] = -vx[i];
  if (y[i] < 0 || y[i] > SIDE) vy[i] = -vy[i];
}
