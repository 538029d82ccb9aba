import type { TextureSource } from '../texture/texture-source';
import { type Atlas, assembleAtlas } from './atlas-frames';
import { loadSheet, type SheetOptions } from './sheet';

/** What {@link atlas} takes. */
export interface AtlasOptions<Data = object | string, FrameName extends string = string>
  extends SheetOptions<Data> {
  /** The frames that the game uses, where the JSON's type doesn't tell. Checked as it loads. */
  readonly frames?: readonly FrameName[];
  /** How long each frame of a clip shows; 0.1 by default. */
  readonly frameSeconds?: number;
}

/** The keys of one of an imported JSON's fields, or any string if its type doesn't tell. */
type KeysIn<Data, Field extends string> = Data extends { readonly [Name in Field]: infer Value }
  ? Value extends readonly unknown[]
    ? string
    : keyof Value & string
  : string;

/** A TexturePacker atlas, as JSON hash or array. The keys of an imported hash become its type. */
export function atlas<
  Data extends object | string,
  const FrameName extends string = KeysIn<Data, 'frames'>,
>(
  options: AtlasOptions<Data, FrameName>,
): TextureSource<Atlas<NoInfer<FrameName>, KeysIn<Data, 'animations'>>> {
  return {
    load: (baker) =>
      loadSheet(baker, options, (data, textures) => assembleAtlas(data, textures, options)),
  };
}
