import type { Point3 } from './projection';

/** A flat, convex side of a solid. Seen from outside, its corners go clockwise. */
export interface Face {
  /** From the solid's own place. */
  readonly corners: readonly Point3[];
  /** Its own colour, which the light leaves alone: a marking or a lamp. */
  readonly glow?: number;
}

/** The size of a box. */
export interface BoxSize {
  /** Along x. */
  readonly width: number;
  /** Along y. */
  readonly depth: number;
  /** Along z. */
  readonly height: number;
}

/**
 * The faces of a box that stands with the middle of its underside at the origin. A smaller `top`
 * tapers it: to a roof if one of its sides is 0, and to a pyramid if both are.
 */
export function boxFaces(size: BoxSize, top: Partial<Omit<BoxSize, 'height'>> = {}): Face[] {
  const ring = ({ width, depth }: BoxSize, z: number): Point3[] =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => ({ x: (x * width) / 2, y: (y * depth) / 2, z }));
  const lower = ring(size, 0);
  const upper = ring({ ...size, ...top }, size.height);
  const sides = lower.map((_, i) => {
    const next = (i + 1) % lower.length;
    return { corners: [upper[next], upper[i], lower[i], lower[next]] };
  });
  return [...sides, { corners: upper }, { corners: lower.toReversed() }];
}

/** How brightly a face is lit, from 0 facing away from `light` to 1 facing it. */
export function brightnessOf({ corners }: Face, light: Point3): number {
  // Newell's normal, which copes with corners that coincide.
  let x = 0;
  let y = 0;
  let z = 0;
  for (let i = 0, last = corners.length - 1; i < corners.length; last = i++) {
    const from = corners[last];
    const to = corners[i];
    x += (from.y - to.y) * (from.z + to.z);
    y += (from.z - to.z) * (from.x + to.x);
    z += (from.x - to.x) * (from.y + to.y);
  }
  const lengths = Math.sqrt((x * x + y * y + z * z) * (light.x ** 2 + light.y ** 2 + light.z ** 2));
  return lengths === 0 ? 1 : (1 + (x * light.x + y * light.y + z * light.z) / lengths) / 2;
}
