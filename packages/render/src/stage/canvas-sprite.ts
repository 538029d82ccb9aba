import { CanvasSource, type SCALE_MODE, Sprite, Texture } from 'pixi.js';

/** A sprite whose picture is a canvas of its own. Unlike a render texture, that outlives a lost context. */
export class CanvasSprite extends Sprite {
  private canvas: CanvasSource | undefined;
  private image: ImageData | undefined;

  constructor(private readonly scaleMode: SCALE_MODE) {
    super();
  }

  /** Has the picture painted, at a size in pixels. */
  paint(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): void {
    if (this.canvas?.pixelWidth !== width || this.canvas.pixelHeight !== height) {
      this.free();
      this.canvas = new CanvasSource({ width, height, scaleMode: this.scaleMode });
      this.texture = new Texture({ source: this.canvas, dynamic: true });
    }
    paint(this.canvas.context2D);
    this.canvas.update();
  }

  /** The same, for a picture given as red, green, blue and alpha bytes. */
  paintPixels(width: number, height: number, write: (pixels: Uint8ClampedArray) => void): void {
    this.paint(width, height, (context) => {
      this.image ??= new ImageData(width, height);
      write(this.image.data);
      context.putImageData(this.image, 0, 0);
    });
  }

  /** Gives up the picture and its memory. */
  free(): void {
    if (!this.canvas) return;
    const { texture } = this;
    this.texture = Texture.EMPTY;
    texture.destroy(true);
    this.canvas = this.image = undefined;
  }

  override destroy(...options: Parameters<Sprite['destroy']>): void {
    this.free();
    super.destroy(...options);
  }
}
