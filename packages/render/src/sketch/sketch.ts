import type { Vector } from '@playhead/core';
import type { Container } from 'pixi.js';
import { FlatShapes, fillOf } from '../projection/flat-shapes';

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

class LiveSketch extends FlatShapes implements Sketch {
  clear(): void {
    this.shapes.length = 0;
  }

  fill(points: readonly Vector[], { color, alpha }: SketchStyle): void {
    if (points.length < 3) return;
    this.shapes.push({ points, ...fillOf(color, alpha), isSimple: false });
  }

  line(points: readonly Vector[], { color, alpha, width }: Parameters<Sketch['line']>[1]): void {
    if (points.length < 2 || !(width > 0)) return;
    this.shapes.push({ points, ...fillOf(color, alpha), isSimple: true, lineWidth: width });
  }
}

/** Makes an empty sketch, to add to a layer. Redrawing it costs far less than redrawing a `Graphics`. */
export function createSketch(): Sketch {
  return new LiveSketch();
}
