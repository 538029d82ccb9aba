import type { Vector } from '@playhead/core';
import { fillPath } from './paint';
import { ellipsePath } from './paths';

/** A gradient's colours, each at its share of the way, from 0 to 1. */
export type ColorStops = readonly (readonly [share: number, color: string])[];

/** Where a radial gradient lies. */
export interface RadialOptions extends Partial<Vector> {
  /** The point that it spreads from; by default its centre. */
  readonly focus?: Vector;
  /** What to fill with it; by default its own disc. */
  readonly path?: Path2D;
}

function withStops(gradient: CanvasGradient, stops: ColorStops): CanvasGradient {
  for (const [share, color] of stops) gradient.addColorStop(share, color);
  return gradient;
}

/** A gradient from one height to another. */
export function verticalGradient(
  context: CanvasRenderingContext2D,
  top: number,
  bottom: number,
  stops: ColorStops,
): CanvasGradient {
  return withStops(context.createLinearGradient(0, top, 0, bottom), stops);
}

/** Fills a disc, round the origin by default, with a radial gradient: a light, a haze or a ball. */
export function fillRadial(
  context: CanvasRenderingContext2D,
  radius: number,
  stops: ColorStops,
  { x = 0, y = 0, focus = { x, y }, path = ellipsePath(x, y, radius) }: RadialOptions = {},
): void {
  const gradient = context.createRadialGradient(focus.x, focus.y, 0, x, y, radius);
  fillPath(context, path, withStops(gradient, stops));
}
