import type { Rectangle } from '@playhead/core';
import type { Picture } from './picture';

/** A picture is looked over once it has been drawn this often, which spares those that don't last. */
const DRAWS_BEFORE_LOOKING = 8;
/** In pixels. Looking over a larger picture would hold up a frame. */
const LARGEST = 1024 * 512;
/** Out of 255. Nobody sees a pixel that is no more opaque than this. */
const UNSEEN_ALPHA = 1;
/** Clear pixels that are kept round the ink, so that its edge is smoothed as before. */
const MARGIN = 2;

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

/** Finds a picture's transparent margins. Without a GPU they take as long to draw as the rest. */
export class Ink {
  private draws = 0;
  /** What `boxIn` has found, if it has looked yet. */
  box: Rectangle | undefined;

  /** The part of the picture that is worth drawing, in its pixels, or undefined for all of it. */
  boxIn(picture: Picture): Rectangle | undefined {
    if (this.draws++ !== DRAWS_BEFORE_LOOKING) return this.box;
    const area = picture.width * picture.height;
    const pixels = area >= 1 && area <= LARGEST ? pixelsOf(picture) : undefined;
    const box = pixels && inkIn(pixels);
    if (!box) return undefined;
    const { x, y } = box;
    const width = Math.min(box.width, picture.width - x);
    this.box = { x, y, width, height: Math.min(box.height, picture.height - y) };
    return this.box;
  }
}
