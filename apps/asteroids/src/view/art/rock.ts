import { clamp, createRandom, type Random, TAU } from '@playhead/core';
import type { Paint } from '@playhead/render';
import { ellipsePath, fillPath, polygonPath, starPath, strokePath } from '@playhead/render';
import type { RockKind } from '../../sim/components';
import { glow, neon, type Point } from './neon';

/** The furthest that a corner sticks out, as a share of the collider's radius. */
export const ROCK_REACH = 1.2;

function ring(random: Random, corners: number, distance: (corner: number) => number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (TAU * (i + random.range(-0.28, 0.28))) / corners;
    const length = distance(i);
    return [Math.cos(angle) * length, Math.sin(angle) * length];
  });
}

interface Cut {
  readonly rim: Point[];
  /** The corners of the flat top. */
  readonly crown: Point[];
}

/** The nearest and furthest that a notch and any other corner lie, as shares of the radius. */
const EDGES = {
  stone: { notch: [0.64, 0.8], corner: [0.94, 1.12] },
  ice: { notch: [0.55, 0.68], corner: [1.05, ROCK_REACH] },
  explosive: { notch: [0.85, 0.92], corner: [0.98, 1.08] },
  armoured: { notch: [0.74, 0.8], corner: [0.8, 0.88] },
  magnetic: { notch: [0.7, 0.8], corner: [0.95, 1.12] },
} as const;

function cut(random: Random, kind: RockKind, radius: number): Cut {
  const ridges = radius > 40 ? 6 : radius > 20 ? 5 : 4;
  // Ice is notched between every two corners, which makes it a crystal.
  const count = kind === 'ice' ? ridges : Math.ceil(ridges / 2);
  const notches = random.shuffled([...Array(ridges).keys()]).slice(0, count);
  const rim = ring(random, 2 * ridges, (corner) => {
    const [least, most] = EDGES[kind][notches.includes(corner / 2) ? 'notch' : 'corner'];
    return radius * random.range(least, most);
  });
  return { rim, crown: ring(random, ridges, () => radius * random.range(0.3, 0.5)) };
}

function facetsOf({ rim, crown }: Cut): Point[][] {
  const sides = crown.flatMap((peak, i) => {
    const next = crown[(i + 1) % crown.length];
    const [left, middle, right] = [0, 1, 2].map((step) => rim[(2 * i + step) % rim.length]);
    return [
      [peak, left, middle],
      [peak, middle, next],
      [next, middle, right],
    ];
  });
  return [...sides, crown];
}

/** The colour in a rock's shadows, and how much of its own colour its faces take. */
const BODIES = {
  stone: { dark: '#2a1257', shine: 1 },
  ice: { dark: '#2f7fc4', shine: 1.15 },
  explosive: { dark: '#16060a', shine: 0.12 },
  armoured: { dark: '#3a2560', shine: 0.6 },
  magnetic: { dark: '#06301f', shine: 0.55 },
};

function paintCracks(context: CanvasRenderingContext2D, { rim, crown }: Cut, radius: number): void {
  glow(context, [0, 0], 1.1 * radius, '#ff5a1f');
  for (const [i, peak] of crown.entries()) {
    neon(context, polygonPath([[0, 0], peak, rim[2 * i + 1]], { isClosed: false }), '#ff8a1f', 2);
  }
  fillPath(context, starPath(8, 0.46 * radius, 0.24 * radius), '#fff3b0');
}

function paintMagnet(context: CanvasRenderingContext2D, radius: number): void {
  context.save();
  context.scale(radius / 30, radius / 30);
  strokePath(context, 'M11-10H-2a10 10 0 0 0 0 20H11', '#02140c', 13);
  strokePath(context, 'M6-10H-2a10 10 0 0 0 0 20H6', '#ff4d5e', 8);
  fillPath(context, 'M6-14h9v8H6zM6 6h9v8H6z', '#fff');
  context.restore();
}

/** Steel plates round a rock, one for each hit that it can take before the last. */
function paintPlates(
  context: CanvasRenderingContext2D,
  radius: number,
  plates: number,
  color: string,
): void {
  context.save();
  context.scale(radius / 58, radius / 58);
  for (let i = 0; i < Math.min(4, plates); i++) {
    const plate = new Path2D('M50-44L63-20V20L50 44 22 19V-19z');
    strokePath(context, plate, '#05060f', 7);
    fillPath(context, plate, ['#8795b0', '#5f6c88', '#74829e', '#a3b0c8'][i]);
    fillPath(context, 'M50-44L63-20V20L50 44 47 34 53 17V-17L47-34z', '#ffffff70');
    fillPath(context, 'M28-12l16-6v7l-16 6zM28 0l16-6v7l-16 6zM28 12l16-6v7l-16 6z', '#ffd23e');
    for (const y of [-26, 26]) fillPath(context, ellipsePath(42, y, 2.4), '#141a2b');
    neon(context, plate, color, 1.6);
    context.rotate(TAU / 4);
  }
  context.restore();
}

/** What a rock looks like. */
export interface RockLook {
  readonly seed: number;
  readonly kind: RockKind;
  readonly radius: number;
  readonly color: string;
  readonly plates?: number;
}

/** Paints the rock that a seed stands for: a jagged outline, cut into facets like a gem. */
export function paintRock({ seed, kind, radius, color, plates = 0 }: RockLook): Paint {
  return (context) => {
    const random = createRandom(seed);
    const shape = cut(random, kind, radius);
    const outline = polygonPath(shape.rim);
    const { dark, shine } = BODIES[kind];
    // A shadow parts it from whatever is behind.
    strokePath(context, outline, '#01020a50', 22);
    strokePath(context, outline, '#01020a90', 13);
    fillPath(context, outline, dark);
    for (const facet of facetsOf(shape)) {
      const path = polygonPath(facet);
      const light =
        0.55 - facet.reduce((sum, [x, y]) => sum + x + y, 0) / (2.2 * radius * facet.length);
      context.globalAlpha = clamp(
        shine * (0.1 + 0.85 * light * light + random.range(-0.06, 0.12)),
        0,
        1,
      );
      fillPath(context, path, color);
      context.globalAlpha = Math.min(1, 0.5 * shine);
      strokePath(context, path, color, 1.1);
    }
    context.globalAlpha = 1;
    if (kind === 'explosive') paintCracks(context, shape, radius);
    neon(context, outline, color, 3.2);
    if (kind === 'magnetic') paintMagnet(context, radius);
    paintPlates(context, radius, plates, color);
  };
}
