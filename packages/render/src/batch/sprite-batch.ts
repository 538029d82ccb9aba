import {
  type BLEND_MODES,
  type Bounds,
  CanvasRenderer,
  type Container,
  type DestroyOptions,
  RenderContainer,
  type Renderer,
  type Texture,
  type WebGLRenderer,
} from 'pixi.js';
import { boxOf } from './box';
import { CanvasPainter } from './canvas-painter';
import { Quads, WORDS } from './quads';
import { WebGLPainter } from './webgl-painter';

/** The blend modes that both renderers have. */
export type Blend = Extract<BLEND_MODES, 'normal' | 'add' | 'multiply' | 'screen'>;

/**
 * Many copies of one texture, straight from a typed array. Pixi's `ParticleContainer` needs an
 * object for each, and on a 2D canvas it loses its blend mode and misplaces tinted frames.
 */
export class SpriteBatch extends RenderContainer {
  readonly quads = new Quads();
  /** Whether Canvas 2D may round the angles of small sprites, as nobody notices with particles. */
  isRoughlyTurned = false;
  private canvasPainter: CanvasPainter | undefined;
  private webGLPainter: WebGLPainter | undefined;

  constructor(readonly texture: Texture) {
    super({});
    this.roundPixels = texture.source.scaleMode === 'nearest';
  }

  /** A filter covers only what lies within these. Pixi can't tell when sprites move, so none are kept. */
  override get bounds(): Bounds {
    const { x, y, width, height } = boxOf(this.texture);
    const reach = Math.hypot(Math.max(-x, x + width), Math.max(-y, y + height));
    const { count, words } = this.quads;
    const bounds = this._bounds.clear();
    for (let at = 0; at < count * WORDS; at += WORDS) {
      const radius = reach * Math.abs(words[at + 3]);
      const [across, down] = [words[at], words[at + 1]];
      bounds.addFrame(across - radius, down - radius, across + radius, down + radius);
    }
    return bounds;
  }

  override render(renderer: Renderer): void {
    if (this.quads.count === 0) return;
    const { worldColor } = renderer.globalUniforms.globalUniformData;
    const alpha = (this.groupAlpha * (worldColor >>> 24)) / 255;
    if (renderer instanceof CanvasRenderer) {
      this.canvasPainter ??= new CanvasPainter(this.texture);
      this.canvasPainter.paint(renderer, this, alpha);
    } else {
      this.webGLPainter ??= new WebGLPainter(this.texture);
      this.webGLPainter.paint(renderer as WebGLRenderer, this, alpha);
    }
  }

  override destroy(options?: DestroyOptions): void {
    this.webGLPainter?.destroy();
    this.webGLPainter = undefined;
    super.destroy(options);
  }
}

/** Adds a batch to `parent` for each texture. */
export function addBatches(
  parent: Container,
  textures: Texture | readonly Texture[],
  blend: Blend | undefined,
): SpriteBatch[] {
  const list = [textures].flat();
  if (list.length === 0 || !list.every((texture) => texture?.isTexture)) {
    throw new Error('"texture" must be one of stage.textures, or a list of them');
  }
  return list.map((texture) => {
    const batch = parent.addChild(new SpriteBatch(texture));
    if (blend) batch.blendMode = blend;
    return batch;
  });
}
