import type { Texture } from 'pixi.js';
import type { TextureShape, TextureSource } from './texture-source';

/** How a pixel grid becomes a texture. */
export interface PixelOptions extends Pick<TextureShape, 'anchor'> {
  /** World units to a pixel; 1 by default. */
  readonly scale?: number;
}

/** Pixel art: a string for each row, a character for each pixel. A dot or a space is clear. */
export function pixels(
  rows: readonly string[],
  palette: Readonly<Record<string, string>>,
  { scale = 1, anchor }: PixelOptions = {},
): TextureSource {
  return {
    load(baker): Texture {
      const grid = rows.map((row) => [...row]);
      const width = Math.max(0, ...grid.map((row) => row.length)) * scale;
      const height = grid.length * scale;
      return baker.bake({ width, height, anchor, resolution: 1 / scale }, (context) => {
        context.resetTransform();
        for (const [y, row] of grid.entries()) {
          for (const [x, character] of row.entries()) {
            if (character in palette) {
              context.fillStyle = palette[character];
              context.fillRect(x, y, 1, 1);
            } else if (character !== '.' && character !== ' ') {
              throw new Error(`row ${y + 1} has "${character}", which is not in the palette`);
            }
          }
        }
      });
    },
  };
}
