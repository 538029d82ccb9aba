import type { Vector } from '@playhead/core';
import { type Bounds, Color, type Container } from 'pixi.js';
import { FlatShapes } from '../projection/flat-shapes';

/** How a shape in a {@link Sketch} is coloured. */
export interface SketchStyle {
  /** A CSS colour or 0xRRGGBB. */
  readonly color: number | string;
  /** 1 by default. */
  readonly alpha?: number;
}

/** Shapes that are drawn anew in every frame. It keeps the points that it is given until `clear`. */
export interface Sketch extends Container {
  /** Removes every shape. */
  clear(): void;
  /** Fills a polygon. */
  fill(points: readonly Vector[], style: SketchStyle): void;
  /** Draws a curve through the points, with flat ends. Give a sharp corner a line for each side. */
  line(points: readonly Vector[], style: SketchStyle & { readonly width: number }): void;
}

function numberOf(color: number | string): number {
  return typeof color === 'number' ? color : Color.shared.setValue(color).toNumber();
}

class LiveSketch extends FlatShapes implements Sketch {
  /** A filter covers only what lies within these. */
  override get bounds(): Bounds {
    const bounds = this._bounds.clear();
    for (const { points, lineWidth = 0 } of this.shapes) {
      const half = lineWidth / 2;
      for (const { x, y } of points) bounds.addFrame(x - half, y - half, x + half, y + half);
    }
    return bounds;
  }

  clear(): void {
    this.shapes.length = 0;
  }

  fill(points: readonly Vector[], { color, alpha = 1 }: SketchStyle): void {
    if (points.length < 3) return;
    this.shapes.push({ points, color: numberOf(color), alpha, isSimple: false });
  }

  line(
    points: readonly Vector[],
    { color, alpha = 1, width }: Parameters<Sketch['line']>[1],
  ): void {
    if (points.length < 2 || !(width > 0)) return;
    this.shapes.push({ points, color: numberOf(color), alpha, isSimple: true, lineWidth: width });
  }
}

/** Makes an empty sketch, to add to a layer. Redrawing it costs far less than redrawing a `Graphics`. */
export function createSketch(): Sketch {
  return new LiveSketch();
}
