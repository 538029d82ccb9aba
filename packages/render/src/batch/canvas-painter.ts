import type { CanvasRenderer, Texture } from 'pixi.js';
import { Brush } from '../canvas/brush';
import { type Picture, pictureOf } from '../canvas/picture';
import { boxOf, TIE_BREAK } from './box';
import { WORDS } from './quads';
import type { SpriteBatch } from './sprite-batch';

/** Each tint costs a canvas, so past this many, further ones are rounded to 4 bits a channel. */
const EXACT_TINTS = 64;

/** Draws a batch with Canvas 2D. */
export class CanvasPainter {
  private readonly exactTints = new Set<number>();

  constructor(private readonly texture: Texture) {}

  paint(renderer: CanvasRenderer, batch: SpriteBatch, batchAlpha: number): void {
    const pixelScale = renderer.canvasContext.activeResolution;
    const { x: left, y: top, width, height } = boxOf(this.texture);
    const { count, words } = batch.quads;
    const { a, b, c, d, tx, ty } = batch.worldTransform;
    const isSnapped = batch.roundPixels && b === 0 && c === 0;
    const hasSpecks = batch.isRoughlyTurned && Math.abs(a - d) + Math.abs(b + c) < 1e-6;
    const brush = Brush.of(renderer);
    let tint = -1;
    let picture: Picture | undefined;

    brush.begin();
    brush.blend(batch.groupBlendMode);
    for (let at = 0; at < count * WORDS; at += WORDS) {
      const alpha = words[at + 5];
      if (!(alpha > 0)) continue;
      if (words[at + 4] !== tint) {
        tint = words[at + 4];
        picture = pictureOf(this.texture, this.affordable(tint));
      }
      if (!picture) continue;
      const x = (a * words[at] + c * words[at + 1] + tx) * pixelScale;
      const y = (b * words[at] + d * words[at + 1] + ty) * pixelScale;
      const angle = words[at + 2];
      const scale = words[at + 3] * pixelScale;
      if (isSnapped && angle === 0) {
        // Both edges are rounded, so that neighbouring tiles meet without a seam.
        const x0 = Math.round(x + left * a * scale + TIE_BREAK);
        const y0 = Math.round(y + top * d * scale + TIE_BREAK);
        const x1 = Math.round(x + (left + width) * a * scale + TIE_BREAK);
        const y1 = Math.round(y + (top + height) * d * scale + TIE_BREAK);
        brush.place.set(x1 - x0, 0, 0, y1 - y0, x0, y0);
      } else {
        const cos = Math.cos(angle) * scale;
        const sin = Math.sin(angle) * scale;
        const rightX = a * cos + c * sin;
        const rightY = b * cos + d * sin;
        const downX = c * cos - a * sin;
        const downY = d * cos - b * sin;
        brush.place.set(
          rightX * width,
          rightY * width,
          downX * height,
          downY * height,
          x + rightX * left + downX * top,
          y + rightY * left + downY * top,
        );
      }
      if (hasSpecks) brush.drawSpeck(picture, batchAlpha * Math.min(alpha, 1));
      else brush.draw(picture, batchAlpha * Math.min(alpha, 1));
    }
  }

  private affordable(tint: number): number {
    const { exactTints } = this;
    if (exactTints.size < EXACT_TINTS) exactTints.add(tint);
    return exactTints.has(tint) ? tint : (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4);
  }
}
