import { type LoadFontData, loadWebFont } from 'pixi.js';
import { nameOfUrl } from '../texture/image';
import type { TextureSource } from '../texture/texture-source';

/** Which face a font file holds. */
export interface WebFontOptions {
  readonly family: string;
  /** 400 by default. */
  readonly weight?: 100 | 200 | 300 | 400 | 500 | 600 | 700 | 800 | 900;
  readonly style?: 'normal' | 'italic';
}

/** A WOFF2, WOFF, TTF or OTF font, ready by the scene's `setup`. It loads as its family's name. */
export function webFont(
  url: string,
  { family, weight = 400, style = 'normal' }: WebFontOptions,
): TextureSource<string> {
  return {
    async load(baker): Promise<string> {
      // Pixi's type asks for every descriptor, though its loader needs none.
      const data = { family, style, weights: [String(weight)] } as LoadFontData;
      const face = await loadWebFont.load(url, { data }).catch((cause: unknown) => {
        throw new Error(`${nameOfUrl(url)} is missing, or is not a font`, { cause });
      });
      // Pixi's own `unload` throws for a family with a space in its name.
      baker.onDestroy(() => document.fonts.delete([face].flat()[0]));
      return family;
    },
  };
}
