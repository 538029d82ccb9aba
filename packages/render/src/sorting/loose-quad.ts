import { type BLEND_MODES, Matrix, multiplyHexColors, Texture } from 'pixi.js';
import { boxOf } from '../batch/box';
import type { SpriteBatch } from '../batch/sprite-batch';

const WHITE = 0xffffff;

/** What the sprites of one batch have in common, for one frame. */
export interface QuadSource {
  readonly batch: SpriteBatch;
  readonly bounds: LooseQuad['bounds'];
  readonly roundPixels: 0 | 1;
}

export function sourceOf(batch: SpriteBatch, canRound: boolean): QuadSource {
  const { x, y, width, height } = boxOf(batch.texture);
  const bounds = { minX: x, minY: y, maxX: x + width, maxY: y + height };
  return { batch, bounds, roundPixels: canRound && batch.roundPixels ? 1 : 0 };
}

/**
 * One sprite taken out of a batch, in the form that Pixi's own batcher takes. That draws many
 * textures in a call, so sprites and views can come in any order without a call for each.
 */
export class LooseQuad {
  readonly batcherName = 'default';
  readonly topology = 'triangle-list';
  readonly attributeSize = 4;
  readonly indexSize = 6;
  readonly packAsQuad = true;
  readonly transform = new Matrix();
  texture = Texture.EMPTY;
  bounds = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  blendMode: BLEND_MODES = 'normal';
  roundPixels = 0;
  /** 0xAABBGGRR. */
  color = 0;

  /** Becomes the sprite whose words start `at` an offset, in a tint of 0xRRGGBB. */
  set({ batch, bounds, roundPixels }: QuadSource, at: number, tint: number): void {
    const { words } = batch.quads;
    const { a, b, c, d, tx, ty } = batch.groupTransform;
    const x = words[at];
    const y = words[at + 1];
    const cos = Math.cos(words[at + 2]) * words[at + 3];
    const sin = Math.sin(words[at + 2]) * words[at + 3];
    this.transform.set(
      a * cos + c * sin,
      b * cos + d * sin,
      c * cos - a * sin,
      d * cos - b * sin,
      a * x + c * y + tx,
      b * x + d * y + ty,
    );
    const own = ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    const color = batch.groupColor === WHITE ? own : multiplyHexColors(own, batch.groupColor);
    this.color = color | ((255 * Math.min(words[at + 5], 1) * batch.groupAlpha) << 24);
    this.texture = batch.texture;
    this.bounds = bounds;
    this.blendMode = batch.groupBlendMode;
    this.roundPixels = roundPixels;
  }
}
