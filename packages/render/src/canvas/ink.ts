import type { Rectangle } from '@playhead/core';
import type { Picture } from './picture';

/** A picture is looked over once it has been drawn this often and this large in all, which spares those that don't last. */
const BEFORE_LOOKING = { draws: 8, pixels: 512 * 512 };
/** In pixels. Looking over a larger picture would hold up a frame. */
const LARGEST = 1024 * 512;
/** Out of 255. Nobody sees a pixel that is no more opaque than this. */
const UNSEEN_ALPHA = 1;
/** Clear pixels that are kept round the ink, so that its edge is smoothed as before. */
const MARGIN = 2;
/** Out of 255: the most that neighbouring pixels of a soft picture differ, once it has been enlarged. */
const SOFT_STEP = 5;

/** How many times a soft picture, such as a glow, is enlarged to be drawn without smoothing. */
export function enlargementOf({ width, height }: Pick<Picture, 'width' | 'height'>): number {
  return Math.min(4, Math.floor(512 / Math.max(width, height)));
}

let scratch: CanvasRenderingContext2D | null | undefined;

function pixelsOf({ image, x, y, width, height }: Picture): ImageData | undefined {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!scratch) return undefined;
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  Object.assign(scratch.canvas, size);
  scratch.drawImage(image, x, y, width, height, 0, 0, width, height);
  try {
    return scratch.getImageData(0, 0, size.width, size.height);
  } catch {
    // An image from another site can be drawn but not read, and it taints the canvas for good.
    scratch = undefined;
    return undefined;
  }
}

/** The box round all that can be seen of some pixels, with a margin. It is undefined if none can. */
function inkIn({ data, width, height }: ImageData): Rectangle | undefined {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const alphas = 4 * y * width + 3;
    let from = 0;
    while (from < width && data[alphas + 4 * from] <= UNSEEN_ALPHA) from++;
    if (from === width) continue;
    let to = width;
    while (data[alphas + 4 * (to - 1)] <= UNSEEN_ALPHA) to--;
    left = Math.min(left, from);
    right = Math.max(right, to);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  if (bottom === 0) return undefined;
  const [x, y] = [Math.max(0, left - MARGIN), Math.max(0, top - MARGIN)];
  return {
    x,
    y,
    width: Math.min(width, right + MARGIN) - x,
    height: Math.min(height, bottom + MARGIN) - y,
  };
}

/** Whether no pixel differs much from the one to its left or the one above. */
function isSoft(pixels: ImageData): boolean {
  const { data, width } = pixels;
  const enlargement = enlargementOf(pixels);
  if (enlargement < 2) return false;
  const isSteep = (at: number, other: number): boolean => {
    const alpha = data[at + 3];
    const otherAlpha = data[other + 3];
    let change = 255 * Math.abs(alpha - otherAlpha);
    for (let channel = 0; channel < 3; channel++) {
      const step = data[at + channel] * alpha - data[other + channel] * otherAlpha;
      change = Math.max(change, Math.abs(step));
    }
    return change > 255 * SOFT_STEP * enlargement;
  };
  // From the middle outwards, since that is where a sharp picture shows itself soonest.
  const count = data.length / 4 - width - 1;
  for (let i = 0; i < count; i++) {
    const at = 4 * (width + 1 + ((i + (count >> 1)) % count));
    if (isSteep(at, at - 4) || isSteep(at, at - 4 * width)) return false;
  }
  return count > 0;
}

/** Finds a picture's transparent margins. Without a GPU they take as long to draw as the rest. */
export class Ink {
  private draws = 0;
  private pixelsDrawn = 0;
  private hasLooked = false;
  /** What `boxIn` has found, if it has looked yet. */
  box: Rectangle | undefined;
  /** Whether it has turned out to have no sharp detail. */
  isSoft = false;

  /** The part of the picture that is worth drawing, in its pixels, or undefined for all of it. */
  boxIn(picture: Picture, pixelsDrawn: number): Rectangle | undefined {
    if (this.hasLooked) return this.box;
    this.pixelsDrawn += pixelsDrawn;
    if (this.draws++ < BEFORE_LOOKING.draws || this.pixelsDrawn < BEFORE_LOOKING.pixels)
      return undefined;
    this.hasLooked = true;
    const area = picture.width * picture.height;
    const pixels = area >= 1 && area <= LARGEST ? pixelsOf(picture) : undefined;
    const box = pixels && inkIn(pixels);
    if (!pixels || !box) return undefined;
    this.isSoft = isSoft(pixels);
    const { x, y } = box;
    const width = Math.min(box.width, picture.width - x);
    this.box = { x, y, width, height: Math.min(box.height, picture.height - y) };
    return this.box;
  }
}
