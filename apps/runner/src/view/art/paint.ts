import { TAU } from '@playhead/core';

/** What art is drawn with. */
export type Context = CanvasRenderingContext2D;

type Stops = readonly (readonly [at: number, color: string])[];

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, color] of stops) gradient.addColorStop(at, color);
  return gradient;
}

/** A gradient from one height to another. */
export function vertical(
  context: Context,
  top: number,
  bottom: number,
  stops: Stops,
): CanvasGradient {
  return withStops(context.createLinearGradient(0, top, 0, bottom), stops);
}

/** Fills a disc round the origin with a gradient that spreads from `focus`. */
export function disc(context: Context, radius: number, stops: Stops, focus = { x: 0, y: 0 }): void {
  context.fillStyle = withStops(
    context.createRadialGradient(focus.x, focus.y, 0, 0, 0, radius),
    stops,
  );
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.fill();
}

/** Starts a path through points. */
export function trace(context: Context, points: readonly (readonly number[])[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}
