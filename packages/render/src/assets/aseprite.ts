import type { TextureSource } from '../texture/texture-source';
import { type AsepriteSheet, assembleAseprite } from './aseprite-clips';
import { loadSheet, type SheetOptions } from './sheet';

/** What {@link aseprite} takes. */
export interface AsepriteOptions<Tag extends string = string> extends SheetOptions {
  /** The tags that the game uses. They become the type of `clips`, and are checked as it loads. */
  readonly tags?: readonly Tag[];
}

/** A sheet exported from Aseprite, with JSON as hash or array. Play its clips with a `ClipSprite`. */
export function aseprite<const Tag extends string = string>(
  options: AsepriteOptions<Tag>,
): TextureSource<AsepriteSheet<NoInfer<Tag>>> {
  return {
    load: (baker) =>
      loadSheet(baker, options, (data, frames) => assembleAseprite(data, frames, options.tags)),
  };
}
