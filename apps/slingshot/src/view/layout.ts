// On a wide screen the ground runs along the bottom. On an upright one it runs through the middle,
// and the space below holds a close-up of the sling, big enough for a thumb.

import type { Vector } from '@playhead/core';
import type { Size } from '@playhead/render';

const WIDE = { width: 1280, height: 720 };
const UPRIGHT = { width: 1210, height: 1400 };

export function isUpright({ width, height }: Size): boolean {
  return height > width * 1.15;
}

export function sizeFor(room: Size): Size {
  return isUpright(room) ? UPRIGHT : WIDE;
}

/** How far down the view the ground lies. */
export function horizonOf(size: Size): number {
  return isUpright(size)
    ? size.height * 0.56
    : size.height - 92 - (size.height - WIDE.height) * 0.3;
}

/** The close-up's mouth and the radius of its pull, in view units. */
export function closeUpOf(size: Size): Vector & { radius: number; top: number } {
  const top = horizonOf(size) + 60;
  const radius = Math.min(size.width * 0.47, (size.height - top) * 0.52);
  return { x: size.width / 2 + radius * 0.42, y: top + radius * 0.4, radius, top };
}
