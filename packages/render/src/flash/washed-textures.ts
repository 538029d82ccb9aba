import type { Texture } from 'pixi.js';
import { boxOf } from '../batch/box';
import type { Stage } from '../stage/stage';
import { drawTexture } from '../tiles/draw-texture';

/** How many strengths of wash there are. Each that is used costs a copy of the texture. */
export const STEPS = 3;

/** Copies of textures with a colour washed over them, made when first needed and freed with the original. */
export class WashedTextures {
  private readonly copies = new Map<Texture, Texture[]>();

  constructor(
    private readonly stage: Stage,
    private readonly color: string,
  ) {
    stage.onDestroy(() => {
      for (const original of this.copies.keys()) original.off('destroy', this.free);
    });
  }

  /** At `STEPS` the copy is a silhouette. */
  of(original: Texture, step: number): Texture {
    let copies = this.copies.get(original);
    if (!copies) {
      copies = [];
      this.copies.set(original, copies);
      original.once('destroy', this.free);
    }
    copies[step] ??= this.bake(original, step / STEPS);
    return copies[step];
  }

  private readonly free = (original: Texture): void => {
    for (const copy of this.copies.get(original) ?? []) copy?.destroy(true);
    this.copies.delete(original);
  };

  private bake(original: Texture, strength: number): Texture {
    const { width, height, source, defaultAnchor: anchor = { x: 0, y: 0 } } = original;
    const { resolution } = source;
    const sharpness =
      source.scaleMode === 'nearest'
        ? { resolution }
        : { detail: Math.max(1, resolution / this.stage.pixelScale) };
    const box = boxOf(original);
    return this.stage.bake({ width, height, anchor, ...sharpness }, (context) => {
      const [left, top] = [box.x + (anchor.x - 0.5) * width, box.y + (anchor.y - 0.5) * height];
      context.save();
      drawTexture(context, original, { ...box, x: 0, y: 0 }, left, top);
      context.globalCompositeOperation = 'source-atop';
      context.globalAlpha = strength;
      context.fillStyle = this.color;
      context.fillRect(-width, -height, 2 * width, 2 * height);
      context.restore();
    });
  }
}
