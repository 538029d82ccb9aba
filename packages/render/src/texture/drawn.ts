import type { Paint, TextureShape, TextureSource } from './texture-source';

/** A texture drawn with Canvas 2D, in world units, with the origin at its centre. */
export function drawn(shape: TextureShape, paint: Paint): TextureSource {
  return { load: (baker) => baker.bake(shape, paint) };
}
