import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { restorePictures } from '../canvas/picture';
import { checkSize } from '../viewport/viewport';
import type { Baker, Paint, TextureShape } from './texture-source';

/** Pixels along a side that every device's WebGL 2 takes in practice. */
const LONGEST_SIDE = 4096;

/** A texture may be stretched by this much before it is baked at the next resolution. */
const TOLERATED_STRETCH = 1.1;

const CENTRE = { x: 0.5, y: 0.5 };

interface Recipe {
  readonly shape: TextureShape;
  readonly paint: Paint;
  readonly source: CanvasSource;
}

/** Bakes into 2D canvases, and keeps each recipe, to paint it again at a new scale or once wiped. */
export class CanvasBaker implements Pick<Baker, 'bake'> {
  private readonly recipes = new Map<Texture, Recipe>();
  private pixelScale = 1;
  private isWiped = false;

  constructor(private readonly isPixelArt: boolean) {}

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
    const source = new CanvasSource({
      width: Math.ceil(width * grain - 1e-6) / grain,
      height: Math.ceil(height * grain - 1e-6) / grain,
      resolution,
      scaleMode: isHardEdged ? 'nearest' : 'linear',
    });
    source.resource.addEventListener?.('contextrestored', () => {
      this.isWiped = true;
    });
    const recipe = { shape, paint, source };
    this.repaint(recipe);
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
      this.repaint(recipe);
    }
  }

  /**
   * Bakes everything again if the GPU has been reset, which empties 2D canvases too. All go in the
   * order they were made in, since one may be a copy of another that came back later.
   */
  recover(): void {
    if (!this.isWiped) return;
    this.isWiped = false;
    for (const [texture, recipe] of this.recipes) {
      restorePictures(texture, () => {
        recipe.source.context2D.reset();
        // Has the tinted copies of it made again.
        recipe.source.unload();
        this.repaint(recipe);
      });
    }
  }

  destroy(): void {
    for (const texture of this.recipes.keys()) texture.destroy(true);
  }

  private resolutionFor({ width, height, detail = 1, resolution }: TextureShape): number {
    if (resolution !== undefined) return resolution;
    const wanted = this.isPixelArt ? detail : (this.pixelScale * detail) / TOLERATED_STRETCH;
    const most = Math.floor(LONGEST_SIDE / Math.ceil(Math.max(width, height)));
    return Math.max(1, Math.min(Math.ceil(wanted), most));
  }

  private repaint({ shape, paint, source }: Recipe): void {
    const { context2D: context, resolution } = source;
    context.imageSmoothingEnabled = source.scaleMode === 'linear';
    context.imageSmoothingQuality = 'high';
    context.scale(resolution, resolution);
    context.translate(shape.width / 2, shape.height / 2);
    paint(context);
    source.update();
  }
}
