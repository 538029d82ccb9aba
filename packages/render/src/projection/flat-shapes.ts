import type { Vector } from '@playhead/core';
import {
  CanvasRenderer,
  type DestroyOptions,
  RenderContainer,
  type Renderer,
  type WebGLRenderer,
} from 'pixi.js';
import { TrianglePainter } from './triangle-painter';

/** A polygon of one colour, in view units. */
export interface FlatShape {
  readonly points: readonly Vector[];
  readonly color: number;
  readonly alpha: number;
  /** Whether it is convex, or a band whose points go up one side and back down the other. */
  readonly isSimple: boolean;
  readonly edge?: { readonly color: number; readonly width: number };
}

function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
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

  override render(renderer: Renderer): void {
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
    context.save();
    context.setTransform(a * scale, b * scale, c * scale, d * scale, tx * scale, ty * scale);
    context.lineJoin = 'bevel';
    for (const { points, color, alpha, edge } of this.shapes) {
      context.beginPath();
      for (const { x, y } of points) context.lineTo(x, y);
      context.closePath();
      context.globalAlpha = Math.min(1, Math.max(0, groupAlpha * alpha));
      context.fillStyle = cssColor(color);
      context.fill();
      if (!edge || edge.width <= 0) continue;
      context.strokeStyle = cssColor(edge.color);
      context.lineWidth = edge.width;
      context.stroke();
    }
    context.restore();
  }
}
