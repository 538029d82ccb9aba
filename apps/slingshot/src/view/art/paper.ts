// Scissors and glue: every picture is flat pieces of paper that cast a little shadow.

import { TAU, type Vector } from '@playhead/core';

export type Context = CanvasRenderingContext2D;

export function polygon(points: readonly Vector[]): Path2D {
  return new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}Z`);
}

export function disc(x: number, y: number, width: number, height = width): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, width, height, 0, 0, TAU);
  return path;
}

export function card(width: number, height: number, rounding: number): Path2D {
  const path = new Path2D();
  path.roundRect(-width / 2, -height / 2, width, height, rounding);
  return path;
}

export function spiky(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: 2 * points }, (_, i) => {
      const radius = i % 2 ? inner : outer;
      const angle = (i * Math.PI) / points;
      return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
    }),
  );
}

function pathOf(shape: Path2D | string): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

/** Glues down a piece. With a `lift` it stands that far off what is behind it. */
export function glue(
  context: Context,
  shape: Path2D | string,
  color: string | CanvasGradient,
  lift = 0,
): void {
  context.save();
  // Shadows are measured in pixels, whatever the transform.
  const { a, b } = context.getTransform();
  const pixels = lift * Math.hypot(a, b);
  context.shadowColor = lift > 0 ? '#160a3080' : 'transparent';
  context.shadowBlur = pixels * 1.6;
  context.shadowOffsetY = pixels * 0.4;
  context.fillStyle = color;
  context.fill(pathOf(shape));
  context.restore();
}

export function ink(context: Context, shape: Path2D | string, color: string, width: number): void {
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(pathOf(shape));
}

/** Draws only inside a shape. */
export function within(context: Context, shape: Path2D, draw: () => void): void {
  context.save();
  context.clip(shape);
  draw();
  context.restore();
}

/** Draws with the origin moved, turned and scaled. */
export function placed(
  context: Context,
  { x, y, angle = 0, scale = 1 }: Vector & { angle?: number; scale?: number },
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** A soft light. `color` is #rrggbb. */
export function glow(context: Context, radius: number, color: string, strength = 'ff'): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, color + strength);
  light.addColorStop(0.35, `${color}40`);
  light.addColorStop(1, `${color}00`);
  glue(context, disc(0, 0, radius), light);
}
