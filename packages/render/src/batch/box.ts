import type { Rectangle } from '@playhead/core';
import type { Texture } from 'pixi.js';

/**
 * Added to an edge before it is rounded to a pixel. A sprite with an odd side has its edges half way
 * between two, where the error of 32-bit floats would otherwise choose afresh on every frame.
 */
export const TIE_BREAK = 1 / 32;

/** Where a texture's pixels lie, from its anchor. A frame of an atlas may have lost its margins. */
export function boxOf({ width, height, defaultAnchor, trim, frame }: Texture): Rectangle {
  return {
    x: (trim?.x ?? 0) - (defaultAnchor?.x ?? 0) * width,
    y: (trim?.y ?? 0) - (defaultAnchor?.y ?? 0) * height,
    width: frame.width,
    height: frame.height,
  };
}
