import { createRandom } from '@playhead/core';

interface Circle {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
}

/** Circles in a square whose edges are joined. */
export interface Field {
  readonly side: number;
  readonly circles: readonly Circle[];
}

export const RADIUS = 4;
const LARGE_RADIUS = 64;
const TOP_SPEED = 60;

export function swarmCircles(n: number): Field {
  const random = createRandom(1);
  const side = 32 * Math.sqrt(n);
  const circles = Array.from({ length: n }, () => ({
    x: random.range(0, side),
    y: random.range(0, side),
    vx: random.range(-TOP_SPEED, TOP_SPEED),
    vy: random.range(-TOP_SPEED, TOP_SPEED),
    radius: RADIUS,
  }));
  return { side, circles };
}

/** One in a hundred is large, and every other one is in a band that is a tenth of the area. */
export function mixedCircles(n: number): Field {
  const { side, circles } = swarmCircles(n);
  return {
    side,
    circles: circles.map((circle, i) => ({
      ...circle,
      // They move along the band only, or it would thin out during the warm-up.
      ...(i % 2 === 0 ? { y: circle.y / 10, vy: 0 } : { y: side / 10 + 0.9 * circle.y }),
      radius: i % 200 < 2 ? LARGE_RADIUS : RADIUS,
    })),
  };
}
