import { fillPath, fillRadial, polygonPath, strokePath, verticalGradient } from '@playhead/render';
import { css, mix } from '../palette';
import { LAND } from './district';
import type { Mood } from './moods';

/** Where the horizon is in a district's land. */
export const FOOT = LAND.height / 2;

/** Sinks the foot of what has been drawn into the haze, from `height` above the horizon down. */
export function mist(context: CanvasRenderingContext2D, mood: Mood, height: number): void {
  context.save();
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = verticalGradient(context, FOOT - height, FOOT, [
    [0, css(mood.haze, 0)],
    [1, css(mood.haze, 0.95)],
  ]);
  context.fillRect(-LAND.width / 2, FOOT - height, LAND.width, height + 1);
  context.restore();
}

/** Paints a faceted mountain. */
export function paintPeak(
  context: CanvasRenderingContext2D,
  mood: Mood,
  { x, height, lean }: { x: number; height: number; lean: number },
): void {
  // Its lit side faces the middle.
  const half = height * (x < 0 ? -1.25 : 1.25);
  const top = [x, FOOT - height];
  const near = [x - half * 0.45, FOOT - height * (0.52 + lean * 0.12)];
  const far = [x + half * 0.4, FOOT - height * (0.58 - lean * 0.12)];
  const ridge = [x + lean * height * 0.2, FOOT - height * 0.45];
  const [a, b, c, d] = [-1, -0.3, 0.3, 1].map((along) => [x + along * half, FOOT]);
  const facets = [
    [1, top, near, ridge],
    [0.75, near, a, b],
    [0.55, near, b, ridge],
    [0.36, ridge, b, c],
    [0.18, top, ridge, far],
    [0.24, ridge, c, far],
    [0.07, far, c, d],
  ] as const;
  for (const [brightness, ...corners] of facets) {
    const facet = polygonPath(corners);
    fillPath(context, facet, css(mix(mood.shade, mood.light, brightness)));
    strokePath(context, facet, css(mix(mood.light, mood.neon, 0.3), 0.55), 0.8);
  }
  const crest = polygonPath([a, near, top, far], { isClosed: false });
  strokePath(context, crest, css(mood.neon, 0.95), 1.5);
}

/** Paints a moon or a planet round the origin, in its halo, and returns its outline. */
export function paintGlobe(context: CanvasRenderingContext2D, mood: Mood, radius: number): Path2D {
  const [top, bottom] = mood.heaven;
  fillRadial(context, 1.6 * radius, [
    [0.6, css(bottom, 0.5)],
    [0.74, css(bottom, 0.16)],
    [1, css(bottom, 0)],
  ]);
  const globe = new Path2D();
  globe.arc(0, 0, radius, 0, 2 * Math.PI);
  const colors = verticalGradient(context, -radius, radius, [
    [0.1, css(top)],
    [1, css(bottom)],
  ]);
  fillPath(context, globe, colors);
  return globe;
}
