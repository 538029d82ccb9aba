import { clamp, type Vector } from '@playhead/core';
import {
  type Bounds,
  CanvasRenderer,
  type DestroyOptions,
  RenderContainer,
  type Renderer,
  type WebGLRenderer,
} from 'pixi.js';
import { cssColor, parseColor } from '../canvas/css-color';
import { TrianglePainter } from './triangle-painter';

/** A polygon or a line of one colour, in view units. */
export interface FlatShape {
  readonly points: readonly Vector[];
  readonly color: number;
  readonly alpha: number;
  /** Whether it is convex, or a band whose points go up one side and back down the other. */
  readonly isSimple: boolean;
  readonly edge?: { readonly color: number; readonly width: number };
  /** Makes it a line through the points, which is neither closed nor filled. */
  readonly lineWidth?: number;
}

/** A shape's colour and alpha, from 0xRRGGBB or from a CSS colour, which may be translucent itself. */
export function fillOf(color: number | string, alpha = 1): Pick<FlatShape, 'color' | 'alpha'> {
  if (typeof color === 'number') return { color, alpha };
  const parsed = parseColor(color);
  return { color: parsed.toNumber(), alpha: alpha * parsed.alpha };
}

/**
 * Polygons that change in every frame. `Graphics` is made for shapes that last: it copies each
 * path and style, and searches for the triangles, which would be most of a frame's work.
 */
export class FlatShapes extends RenderContainer {
  readonly shapes: FlatShape[] = [];
  private painter: TrianglePainter | undefined;

  constructor() {
    super({});
  }

  /** A filter covers only what lies within these. */
  override get bounds(): Bounds {
    const bounds = this._bounds.clear();
    for (const { points, edge, lineWidth = edge?.width ?? 0 } of this.shapes) {
      const half = lineWidth / 2;
      for (const { x, y } of points) bounds.addFrame(x - half, y - half, x + half, y + half);
    }
    return bounds;
  }

  override render(renderer: Renderer): void {
    if (this.shapes.length === 0) return;
    const { worldColor } = renderer.globalUniforms.globalUniformData;
    const alpha = (this.groupAlpha * (worldColor >>> 24)) / 255;
    if (renderer instanceof CanvasRenderer) {
      this.paintCanvas(renderer, alpha);
    } else {
      this.painter ??= new TrianglePainter();
      this.painter.paint(renderer as WebGLRenderer, this, alpha);
    }
  }

  override destroy(options?: DestroyOptions): void {
    this.painter?.destroy();
    this.painter = undefined;
    super.destroy(options);
  }

  private paintCanvas({ canvasContext }: CanvasRenderer, groupAlpha: number): void {
    const { activeContext: context, activeResolution: scale } = canvasContext;
    const { a, b, c, d, tx, ty } = this.worldTransform;
    canvasContext.setBlendMode(this.groupBlendMode);
    context.setTransform(a * scale, b * scale, c * scale, d * scale, tx * scale, ty * scale);
    let shownAlpha: number | undefined;
    let fillColor: number | undefined;
    let line: FlatShape['edge'];
    function stroke(color: number, width: number): void {
      if (!line) {
        context.lineJoin = 'bevel';
        context.lineCap = 'butt';
      }
      if (color !== line?.color) context.strokeStyle = cssColor(color);
      if (width !== line?.width) context.lineWidth = width;
      line = { color, width };
      context.stroke();
    }
    for (const { points, color, alpha, edge, lineWidth } of this.shapes) {
      context.beginPath();
      for (let i = 0; i < points.length; i++) context.lineTo(points[i].x, points[i].y);
      if (alpha !== shownAlpha) context.globalAlpha = clamp(groupAlpha * alpha, 0, 1);
      shownAlpha = alpha;
      if (lineWidth !== undefined) {
        stroke(color, lineWidth);
        continue;
      }
      if (color !== fillColor) context.fillStyle = cssColor(color);
      fillColor = color;
      context.fill();
      if (!edge || edge.width <= 0) continue;
      context.closePath();
      stroke(edge.color, edge.width);
    }
  }
}
