import { Sprite, type Texture } from 'pixi.js';

export function createSprite(): Sprite {
  return new Sprite({ roundPixels: true });
}

/** Gives a sprite a picture, and that picture's own anchor. */
export function show(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0.5, y: 0.5 });
}
