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

/** Gives all that `draw` paints a shadow or a glow, `drop` below it. Both lengths are world units. */
export function withShadow(
  context: CanvasRenderingContext2D,
  {
    color,
    blur,
    drop = 0,
  }: { readonly color: string; readonly blur: number; readonly drop?: number },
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
