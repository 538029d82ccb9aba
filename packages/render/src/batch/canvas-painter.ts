import { type CanvasRenderer, canvasUtils, type Texture } from 'pixi.js';
import { boxOf, TIE_BREAK } from './box';
import { WORDS } from './quads';
import type { SpriteBatch } from './sprite-batch';

const WHITE = 0xffffff;

/** Each tint costs a canvas, so past this many, further ones are rounded to 4 bits a channel. */
const EXACT_TINTS = 64;

/** Draws a batch with Canvas 2D. */
export class CanvasPainter {
  private readonly tinted = new Map<number, CanvasImageSource>();
  /** Pixi changes it when the texture is resized or unloaded. */
  private resourceId = -1;

  constructor(private readonly texture: Texture) {}

  paint(renderer: CanvasRenderer, batch: SpriteBatch, batchAlpha: number): void {
    const { activeContext: context, activeResolution: pixelScale } = renderer.canvasContext;
    const { source } = this.texture;
    const { x: left, y: top, width, height } = boxOf(this.texture);
    const { count, words } = batch.quads;
    const { a, b, c, d, tx, ty } = batch.worldTransform;
    const isSnapped = batch.roundPixels && b === 0 && c === 0;
    const across = width * source.resolution;
    const down = height * source.resolution;
    if (source._resourceId !== this.resourceId) this.tinted.clear();
    this.resourceId = source._resourceId;

    renderer.canvasContext.setBlendMode(batch.groupBlendMode);
    context.save();
    context.imageSmoothingEnabled = source.scaleMode !== 'nearest';
    for (let index = 0; index < count; index++) {
      const at = index * WORDS;
      const alpha = words[at + 5];
      if (!(alpha > 0)) continue;
      const x = (a * words[at] + c * words[at + 1] + tx) * pixelScale;
      const y = (b * words[at] + d * words[at + 1] + ty) * pixelScale;
      const angle = words[at + 2];
      const scale = words[at + 3] * pixelScale;
      const picture = this.pictureFor(words[at + 4]);
      context.globalAlpha = batchAlpha * Math.min(alpha, 1);
      if (isSnapped && angle === 0) {
        // Both edges are rounded, so that neighbouring tiles meet without a seam.
        const x0 = Math.round(x + left * a * scale + TIE_BREAK);
        const y0 = Math.round(y + top * d * scale + TIE_BREAK);
        const x1 = Math.round(x + (left + width) * a * scale + TIE_BREAK);
        const y1 = Math.round(y + (top + height) * d * scale + TIE_BREAK);
        context.setTransform((x1 - x0) / width, 0, 0, (y1 - y0) / height, x0, y0);
        context.drawImage(picture, 0, 0, across, down, 0, 0, width, height);
      } else {
        const cos = Math.cos(angle) * scale;
        const sin = Math.sin(angle) * scale;
        context.setTransform(
          a * cos + c * sin,
          b * cos + d * sin,
          c * cos - a * sin,
          d * cos - b * sin,
          x,
          y,
        );
        context.drawImage(picture, 0, 0, across, down, left, top, width, height);
      }
    }
    context.restore();
  }

  private pictureFor(tint: number): CanvasImageSource {
    const known = this.tinted.get(tint);
    if (known) return known;
    const coarse = (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4);
    if (this.tinted.size >= EXACT_TINTS && coarse !== tint) return this.pictureFor(coarse);
    const { texture } = this;
    const isPlain = tint === WHITE && texture.frame.x === 0 && texture.frame.y === 0;
    const picture = (
      isPlain ? texture.source.resource : canvasUtils.getTintedCanvas({ texture }, tint)
    ) as CanvasImageSource;
    this.tinted.set(tint, picture);
    return picture;
  }
}
