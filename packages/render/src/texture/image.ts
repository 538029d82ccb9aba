import type { Texture } from 'pixi.js';
import type { TextureShape, TextureSource } from './texture-source';

/** A bundler may inline a file as a URL of many kilobytes. */
const LONGEST_NAME = 200;

/**
 * A texture from an SVG, PNG or WebP file. It takes the file's own size, in world units, unless
 * given another; one side alone keeps the proportions.
 */
export function image(url: string, shape: Partial<TextureShape> = {}): TextureSource {
  return {
    async load(baker): Promise<Texture> {
      const picture = new Image();
      picture.crossOrigin = 'anonymous';
      picture.src = url;
      try {
        await picture.decode();
      } catch (cause) {
        throw new Error(`${url.slice(0, LONGEST_NAME)} is missing, or is not an image`, { cause });
      }
      const aspect = picture.naturalWidth / picture.naturalHeight;
      const width = shape.width ?? (shape.height ? shape.height * aspect : picture.naturalWidth);
      const height = shape.height ?? (shape.width ? width / aspect : picture.naturalHeight);
      return baker.bake({ ...shape, width, height }, (context) => {
        context.drawImage(picture, -width / 2, -height / 2, width, height);
      });
    },
  };
}
