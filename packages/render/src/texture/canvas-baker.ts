import { Rectangle, Texture } from 'pixi.js';
import { restorePictures } from '../canvas/picture';
import { checkSize } from '../viewport/viewport';
import { BakedSource } from './baked-source';
import type { Baker, Paint, TextureShape } from './texture-source';

/** Pixels along a side that every device's WebGL 2 takes in practice. */
const LONGEST_SIDE = 4096;

/** A texture may be stretched by this much before it is baked at the next resolution. */
const TOLERATED_STRETCH = 1.1;

/** Idle time that is shorter than this is left alone, lest a texture hold up the next frame. */
const SHORTEST_IDLE_MILLISECONDS = 8;

const CENTRE = { x: 0.5, y: 0.5 };

interface Recipe {
  readonly shape: TextureShape;
  readonly paint: Paint;
  readonly source: BakedSource;
}

function paintSource({ shape, paint, source }: Recipe): void {
  const { context2D: context, resolution } = source;
  context.imageSmoothingEnabled = source.scaleMode === 'linear';
  context.imageSmoothingQuality = 'high';
  context.scale(resolution, resolution);
  context.translate(shape.width / 2, shape.height / 2);
  paint(context);
}

/** Paints a source that may have been drawn already, and says that it has changed. */
function repaint(recipe: Recipe): void {
  paintSource(recipe);
  recipe.source.update();
}

/** Bakes into 2D canvases, and keeps each recipe, to paint it again at a new scale or once wiped. */
export class CanvasBaker implements Pick<Baker, 'bake'> {
  private readonly recipes = new Map<Texture, Recipe>();
  private pixelScale = 1;
  private isWiped = false;
  private idleRequest: number | undefined;

  /** While `isDeferring`, a texture is painted when its pixels are first needed. */
  constructor(
    private readonly isPixelArt: boolean,
    private isDeferring = false,
  ) {}

  bake(shape: TextureShape, paint: Paint): Texture {
    checkSize(shape, 'A texture');
    const { width, height, anchor = CENTRE } = shape;
    const resolution = this.resolutionFor(shape);
    if (Math.max(width, height) * resolution > LONGEST_SIDE) {
      throw new Error(`${width} by ${height} is past the limit of ${LONGEST_SIDE} pixels a side`);
    }
    const isHardEdged = this.isPixelArt || shape.resolution !== undefined;
    // Whole units at a whole resolution keep texture coordinates the same when it is baked again.
    const grain = shape.resolution ?? 1;
    const source = new BakedSource({
      width: Math.ceil(width * grain - 1e-6) / grain,
      height: Math.ceil(height * grain - 1e-6) / grain,
      resolution,
      scaleMode: isHardEdged ? 'nearest' : 'linear',
    });
    source.resource.addEventListener?.('contextrestored', () => {
      this.isWiped = true;
    });
    const recipe = { shape, paint, source };
    if (this.isDeferring) source.pending = (): void => paintSource(recipe);
    else paintSource(recipe);
    const frame = new Rectangle(0, 0, width, height);
    const texture = new Texture({ source, frame, defaultAnchor: { ...anchor } });
    this.recipes.set(texture, recipe);
    texture.once('destroy', () => this.recipes.delete(texture));
    return texture;
  }

  /** Bakes again whatever would look soft or rough at this many pixels to a world unit. */
  rescale(pixelScale: number): void {
    this.pixelScale = pixelScale;
    for (const recipe of this.recipes.values()) {
      const { shape, source } = recipe;
      const resolution = this.resolutionFor(shape);
      if (resolution === source.resolution) continue;
      source.resize(source.width, source.height, resolution);
      if (!source.pending) repaint(recipe);
    }
  }

  /** Paints new textures at once from now on, and the pending ones whenever the browser is idle. */
  stopDeferring(): void {
    if (this.isDeferring) this.paintWhenIdle();
    this.isDeferring = false;
  }

  private paintWhenIdle(): void {
    this.idleRequest = globalThis.requestIdleCallback?.((idle) => {
      const next = [...this.recipes.values()].find(({ source }) => source.pending);
      if (!next) return;
      this.paintWhenIdle();
      if (idle.timeRemaining() >= SHORTEST_IDLE_MILLISECONDS) next.source.settle();
    });
  }

  /**
   * Bakes everything again if the GPU has been reset, which empties 2D canvases too. All go in the
   * order they were made in, since one may be a copy of another that came back later.
   */
  recover(): void {
    if (!this.isWiped) return;
    this.isWiped = false;
    for (const [texture, recipe] of this.recipes) {
      if (recipe.source.pending) continue;
      restorePictures(texture, () => {
        recipe.source.context2D.reset();
        // Has the tinted copies of it made again.
        recipe.source.unload();
        repaint(recipe);
      });
    }
  }

  destroy(): void {
    if (this.idleRequest !== undefined) cancelIdleCallback(this.idleRequest);
    for (const texture of this.recipes.keys()) texture.destroy(true);
  }

  private resolutionFor({ width, height, detail = 1, resolution }: TextureShape): number {
    if (resolution !== undefined) return resolution;
    const wanted = this.isPixelArt ? detail : (this.pixelScale * detail) / TOLERATED_STRETCH;
    const most = Math.floor(LONGEST_SIDE / Math.ceil(Math.max(width, height)));
    return Math.max(1, Math.min(Math.ceil(wanted), most));
  }
}
