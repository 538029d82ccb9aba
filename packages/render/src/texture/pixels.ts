import type { Texture } from 'pixi.js';
import type { TextureShape, TextureSource } from './texture-source';

/** How a pixel grid becomes a texture. */
export interface PixelOptions extends Pick<TextureShape, 'anchor'> {
  /** World units to a pixel; 1 by default. */
  readonly scale?: number;
}

/** Paints each run of one colour at once. */
function paintRow(
  context: CanvasRenderingContext2D,
  row: readonly string[],
  y: number,
  palette: Readonly<Record<string, string>>,
): void {
  for (let from = 0, to = 0; from < row.length; from = to) {
    const character = row[from];
    while (to < row.length && row[to] === character) to++;
    if (character in palette) {
      context.fillStyle = palette[character];
      context.fillRect(from, y, to - from, 1);
    } else if (character !== '.' && character !== ' ') {
      throw new Error(`row ${y + 1} has "${character}", which is not in the palette`);
    }
  }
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
        for (const [y, row] of grid.entries()) paintRow(context, row, y, palette);
      });
    },
  };
}
