import type { PictureLayer, Rectangle, Stamps } from '@playhead/core';
import { type BLEND_MODES, type CanvasSource, type Container, Sprite } from 'pixi.js';
import type { Baker } from '../texture/texture-source';
import type { StampPainter } from './stamp-painter';

/** The blend modes of Tiled's that both renderers have. */
const BLENDS: readonly BLEND_MODES[] = ['add', 'multiply', 'screen'];

/** What a layer's patches share. */
export interface PatchKit {
  readonly baker: Baker;
  readonly painter: StampPainter;
  readonly layer: PictureLayer;
  readonly parent: Container;
  readonly detail: number;
}

/** A square of one layer, baked into one sprite. An empty one has none. */
export class Patch {
  sprite: Sprite | undefined;
  private shown: Stamps = { stamps: [], until: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly kit: PatchKit,
    readonly area: Rectangle,
  ) {}

  /** Paints it, the first time and whenever one of its animated tiles has moved on. */
  update(seconds: number): void {
    if (seconds < this.shown.until) return;
    const { baker, layer, parent, detail } = this.kit;
    this.shown = layer.stampsWithin(this.area, seconds);
    if (this.sprite) {
      const source = this.sprite.texture.source as CanvasSource;
      this.paint(source.context2D);
      source.update();
    } else if (this.shown.stamps.length > 0 || this.shown.fills?.length) {
      const { width, height } = this.area;
      const shape = { width, height, detail, anchor: { x: 0, y: 0 } };
      const texture = baker.bake(shape, (context) => this.paint(context));
      const blendMode = BLENDS.find((mode) => mode === layer.blend) ?? 'inherit';
      this.sprite = parent.addChild(new Sprite({ texture, blendMode }));
    }
  }

  destroy(): void {
    this.sprite?.destroy({ texture: true, textureSource: true });
  }

  private paint(context: CanvasRenderingContext2D): void {
    const { x, y, width, height } = this.area;
    context.save();
    context.translate(-width / 2 - x, -height / 2 - y);
    context.clearRect(x, y, width, height);
    this.kit.painter.paint(context, this.kit.layer, this.shown);
    context.restore();
  }
}
