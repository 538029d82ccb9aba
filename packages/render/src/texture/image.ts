import type { Texture } from 'pixi.js';
import type { TextureShape, TextureSource } from './texture-source';

/** A bundler may inline a file as a URL of many kilobytes. */
const LONGEST_NAME = 200;

export function nameOfUrl(url: string): string {
  return url.slice(0, LONGEST_NAME);
}

/** Pixi's own image loader starts workers and fetches data URLs, which a strict CSP forbids. */
export async function loadPicture(url: string, name = nameOfUrl(url)): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.crossOrigin = 'anonymous';
  picture.src = url;
  try {
    await picture.decode();
  } catch (cause) {
    throw new Error(`${name} is missing, or is not an image`, { cause });
  }
  return picture;
}

/**
 * A texture from an SVG, PNG or WebP file. It takes the file's own size, in world units, unless
 * given another; one side alone keeps the proportions.
 */
export function image(url: string, shape: Partial<TextureShape> = {}): TextureSource {
  return {
    async load(baker): Promise<Texture> {
      const picture = await loadPicture(url);
      const aspect = picture.naturalWidth / picture.naturalHeight;
      const width = shape.width ?? (shape.height ? shape.height * aspect : picture.naturalWidth);
      const height = shape.height ?? (shape.width ? width / aspect : picture.naturalHeight);
      return baker.bake({ ...shape, width, height }, (context) => {
        context.drawImage(picture, -width / 2, -height / 2, width, height);
      });
    },
  };
}
