import type { Rectangle } from '@playhead/core';
import type { Texture } from 'pixi.js';

/** Copies part of a texture, in its own units, to a place on a canvas. */
export function drawTexture(
  context: CanvasRenderingContext2D,
  { source, frame }: Texture,
  part: Rectangle,
  x: number,
  y: number,
): void {
  const { resolution } = source;
  context.imageSmoothingEnabled = source.scaleMode === 'linear';
  context.drawImage(
    source.resource as CanvasImageSource,
    (frame.x + part.x) * resolution,
    (frame.y + part.y) * resolution,
    part.width * resolution,
    part.height * resolution,
    x,
    y,
    part.width,
    part.height,
  );
}
