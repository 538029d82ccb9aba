function pathOf(path: Path2D | string): Path2D {
  return typeof path === 'string' ? new Path2D(path) : path;
}

/** Fills a path, which may be SVG path data. */
export function fillPath(
  context: CanvasRenderingContext2D,
  path: Path2D | string,
  color: string | CanvasGradient,
): void {
  context.fillStyle = color;
  context.fill(pathOf(path));
}

/** Strokes a path, which may be SVG path data, with round ends and corners. */
export function strokePath(
  context: CanvasRenderingContext2D,
  path: Path2D | string,
  color: string | CanvasGradient,
  width: number,
): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(pathOf(path));
}

/** A shadow or a glow. Its lengths are world units. */
export interface ShadowOptions {
  readonly color: string;
  readonly blur: number;
  /** How far below the paint it lies; 0 by default. */
  readonly drop?: number;
}

/** Gives all that `draw` paints a shadow or a glow. */
export function withShadow(
  context: CanvasRenderingContext2D,
  { color, blur, drop = 0 }: ShadowOptions,
  draw: () => void,
): void {
  // A canvas measures shadows in its own pixels, whatever the transform.
  const { a, b } = context.getTransform();
  const pixelsPerUnit = Math.hypot(a, b);
  context.save();
  context.shadowColor = color;
  context.shadowBlur = blur * pixelsPerUnit;
  context.shadowOffsetY = drop * pixelsPerUnit;
  draw();
  context.restore();
}
