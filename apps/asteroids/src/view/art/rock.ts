import { createRandom, type Random, TAU } from '@playhead/core';
import type { Paint } from '@playhead/render';
import { polygonPath } from '@playhead/render';
import { neon, type Point } from './neon';

/** The furthest that a corner sticks out, as a share of the collider's radius. */
export const ROCK_REACH = 1.12;

function ring(random: Random, corners: number, distance: (corner: number) => number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (TAU * (i + random.range(-0.28, 0.28))) / corners;
    const length = distance(i);
    return [Math.cos(angle) * length, Math.sin(angle) * length];
  });
}

/** Paints the rock that a seed stands for: a jagged outline, cut into facets like a gem. */
export function paintRock(seed: number, radius: number, color: string): Paint {
  return (context) => {
    const random = createRandom(seed);
    const ridges = radius > 40 ? 6 : radius > 20 ? 5 : 4;
    const notches = random.shuffled([...Array(ridges).keys()]).slice(0, Math.ceil(ridges / 2));
    const rim = ring(random, 2 * ridges, (corner) =>
      notches.includes(corner / 2)
        ? radius * random.range(0.64, 0.8)
        : radius * random.range(0.94, ROCK_REACH),
    );
    const crown = ring(random, ridges, () => radius * random.range(0.3, 0.5));
    const facets = crown.flatMap((peak, i) => {
      const next = crown[(i + 1) % ridges];
      const [left, middle, right] = [0, 1, 2].map((step) => rim[(2 * i + step) % rim.length]);
      return [
        [peak, left, middle],
        [peak, middle, next],
        [next, middle, right],
      ];
    });

    const outline = polygonPath(rim);
    context.fillStyle = '#0a0c2b';
    context.fill(outline);
    context.fillStyle = color;
    context.strokeStyle = color;
    context.lineWidth = 1.1;
    context.lineJoin = 'round';
    for (const facet of [...facets, crown]) {
      const path = polygonPath(facet);
      const light =
        0.5 - facet.reduce((sum, [x, y]) => sum + x + y, 0) / (2.4 * radius * facet.length);
      context.globalAlpha = Math.max(0, 0.8 * light * light + random.range(-0.05, 0.12));
      context.fill(path);
      context.globalAlpha = 0.55;
      context.stroke(path);
    }
    context.globalAlpha = 1;
    neon(context, outline, color, 3.2);
  };
}
