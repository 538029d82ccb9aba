import { type ColorSource, Sprite, Texture } from 'pixi.js';

/** A rectangle of one colour, to be given a size. */
export function createFill(color: ColorSource): Sprite {
  return new Sprite({ texture: Texture.WHITE, tint: color });
}
