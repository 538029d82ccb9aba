import { CanvasSource } from 'pixi.js';

/** A canvas whose painting can wait until something first asks for its pixels. */
export class BakedSource extends CanvasSource {
  // Pixi's constructor sets the canvas, and a field's initialiser would run after that.
  declare private canvas: CanvasSource['resource'];
  /** The painting that is still to be done. */
  declare pending: (() => void) | undefined;

  // @ts-expect-error Pixi declares a field, and reads it wherever it needs the pixels.
  override get resource(): CanvasSource['resource'] {
    if (this.pending) this.settle();
    return this.canvas;
  }

  override set resource(canvas: CanvasSource['resource']) {
    this.canvas = canvas;
    this.pending = undefined;
  }

  /** Does the pending painting now. */
  settle(): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.();
  }

  override resize(width?: number, height?: number, resolution?: number): boolean {
    const { pending } = this;
    this.pending = undefined;
    const hasChanged = super.resize(width, height, resolution);
    this.pending = pending;
    return hasChanged;
  }
}
