import { TAU } from '@playhead/core';
import type { Face } from '@playhead/render';

/** Pairs of x and z that go clockwise round a convex shape, as the sphere sees it. */
export type Outline = readonly (readonly number[])[];

/** The outline of a rectangle. */
export function rectangle(left: number, bottom: number, width: number, height: number): Outline {
  return [
    [left, bottom + height],
    [left + width, bottom + height],
    [left + width, bottom],
    [left, bottom],
  ];
}

/** A patch of colour that faces the sphere, `y` before the middle. It leans back by `slope`. */
export function marking(y: number, glow: number, outline: Outline, slope = 0): Face {
  return { glow, corners: outline.map(([x, z]) => ({ x, z, y: y - slope * z })) };
}

/** Faces moved across, up, and towards the sphere. */
export function shifted(faces: readonly Face[], x: number, z = 0, y = 0): Face[] {
  return faces.map((face) => ({
    ...face,
    corners: face.corners.map((at) => ({ x: at.x + x, y: at.y + y, z: at.z + z })),
  }));
}

/** An outline given depth. It has no back, which the camera never sees. */
export function prism(outline: Outline, depth: number): Face[] {
  const [front, back] = [depth / 2, -depth / 2].map((y) => outline.map(([x, z]) => ({ x, y, z })));
  const sides = outline.map((_, i) => {
    const next = (i + 1) % outline.length;
    return { corners: [back[i], back[next], front[next], front[i]] };
  });
  return [...sides, { corners: front }];
}

/** The settings for {@link turned}. */
interface Turning {
  readonly sides: number;
  /** Pairs of radius and height, from the bottom up. */
  readonly profile: Outline;
  /** How far it leans to the right for each metre of height. */
  readonly lean?: number;
  /** Its depth, as a share of its width. */
  readonly flatness?: number;
}

/** A shape as a lathe would make it: a drum, a dome or a crystal. */
export function turned({ sides, profile, lean = 0, flatness = 1 }: Turning): Face[] {
  const rings = profile.map(([radius, z]) =>
    Array.from({ length: sides }, (_, i) => {
      const angle = (TAU * i) / sides;
      return { x: radius * Math.cos(angle) + lean * z, y: flatness * radius * Math.sin(angle), z };
    }),
  );
  const walls = rings.slice(1).flatMap((upper, level) =>
    upper.map((_, i) => {
      const [lower, next] = [rings[level], (i + 1) % sides];
      return { corners: [upper[next], upper[i], lower[i], lower[next]] };
    }),
  );
  return [...walls, { corners: rings[rings.length - 1] }];
}

/** A pointed column. */
export function crystal(radius: number, height: number, lean = 0, flatness = 1): Face[] {
  const profile = [
    [0.8 * radius, 0],
    [radius, 0.66 * height],
    [0, height],
  ];
  return turned({ sides: 5, profile, lean, flatness });
}
