import { TAU } from '@playhead/core';

/** Canvas 2D, in world units, with the origin at the texture's centre. */
export type Brush = CanvasRenderingContext2D;

/** Starts a path that is a circle. */
export function circle(brush: Brush, x: number, y: number, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TAU);
}

/** Fills a circle with a colour. */
export function dot(brush: Brush, x: number, y: number, radius: number, color: string): void {
  circle(brush, x, y, radius);
  brush.fillStyle = color;
  brush.fill();
}

/** Strokes the current path, or else the SVG path given. */
export function line(brush: Brush, color: string, width: number, path?: string): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  if (path) brush.stroke(new Path2D(path));
  else brush.stroke();
}

/** Starts a closed path round the origin, whose distance from it depends on the direction. */
export function blob(brush: Brush, radiusAt: (angle: number) => number): void {
  brush.beginPath();
  for (let step = 0; step < 120; step++) {
    const angle = (step / 120) * TAU;
    brush.lineTo(Math.cos(angle) * radiusAt(angle), Math.sin(angle) * radiusAt(angle));
  }
  brush.closePath();
}

/** A gradient out from the origin. Each stop is a share of `radius`, and a colour. */
export function radial(brush: Brush, radius: number, stops: [number, string][]): CanvasGradient {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [share, color] of stops) gradient.addColorStop(share, color);
  return gradient;
}

/** Fills a disc round the origin with such a gradient. */
export function haze(brush: Brush, radius: number, stops: [number, string][]): void {
  circle(brush, 0, 0, radius);
  brush.fillStyle = radial(brush, radius, stops);
  brush.fill();
}

/** Draws with a glow. It is baked in, because the canvas renderer has no filters. */
export function glowing(brush: Brush, color: string, reach: number, draw: () => void): void {
  brush.save();
  brush.shadowColor = color;
  // A shadow's blur is in pixels, whatever the transform.
  const { a, b } = brush.getTransform();
  brush.shadowBlur = reach * Math.hypot(a, b);
  draw();
  brush.restore();
}

/** Draws the same thing `count` times, turned evenly round the origin. */
export function allRound(brush: Brush, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate((index / count) * TAU);
    draw(index);
    brush.restore();
  }
}
