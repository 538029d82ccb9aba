import type { Vector } from '@playhead/core';
import type { Texture } from 'pixi.js';
import type { Size } from '../viewport/viewport';

/** A texture's size in world units, and how it is baked. */
export interface TextureShape extends Size {
  /** The point that a sprite is placed by, from 0 to 1 each way. The centre by default. */
  readonly anchor?: Readonly<Vector>;
  /** How many times larger than its size it is shown at most, by zoom or scale. 1 by default. */
  readonly detail?: number;
  /** Fixes the texture's pixels to a world unit, whatever the screen, and keeps them hard-edged. */
  readonly resolution?: number;
}

/**
 * Draws a texture in world units, with the origin at its centre. It runs again when the screen's
 * scale changes or the GPU is reset, so it should draw the same each time.
 */
export type Paint = (context: CanvasRenderingContext2D) => void;

/** Makes textures that stay sharp, outlive a lost context, and are freed with the renderer. */
export interface Baker {
  /** Paints a texture now. Destroy it with `destroy(true)` to free it before the renderer goes. */
  bake(shape: TextureShape, paint: Paint): Texture;
  /** Whether the scene keeps its pixels hard-edged. */
  readonly pixelArt: boolean;
  /** Runs when the renderer goes. Baked textures and all that is on the stage are freed anyway. */
  onDestroy(listener: () => void): () => void;
}

/** A recipe for a texture, or for anything made of textures. Implement it to add a loader. */
export interface TextureSource<T = Texture> {
  load(baker: Baker): T | Promise<T>;
}

/** A source, or a list or record of them, nested at will. */
export type TextureSources =
  TextureSource<unknown> | readonly TextureSources[] | { readonly [name: string]: TextureSources };

/** What sources become: the same lists and records, holding textures. */
export type Loaded<S> =
  S extends TextureSource<infer T>
    ? T
    : S extends readonly (infer Item)[]
      ? Loaded<Item>[]
      : { readonly [K in keyof S]: Loaded<S[K]> };
