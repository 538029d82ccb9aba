import type { Matrix } from 'pixi.js';
import type { Picture } from './picture';

/** How many frames a picture must keep its size and angle before a copy is worth making. */
const STEADY_FRAMES = 3;
/** A copy that has not been drawn for this many frames is freed. */
const IDLE_FRAMES = 120;
/**
 * In pixels: how much a picture's size may change before it has a copy, and after. The first is so
 * small that a camera which eases to a halt needs one copy, not a series of them.
 */
const TOLERANCE = { before: 0.04, after: 0.4 };
const ROUNDING_ERROR = 0.01;
/** In screens: the most that one copy may cover, and that all of them may. */
const LARGEST = 4;
const BUDGET = 16;
/** Keeps the search short where very many large pictures are drawn. */
const MOST_STAMPS = 128;

/** A picture at one size and angle: `a`, `b` is its top edge in pixels, and `c`, `d` its left edge. */
interface Stamp extends Pick<Matrix, 'a' | 'b' | 'c' | 'd'> {
  readonly picture: Picture;
  readonly firstFrame: number;
  lastFrame: number;
  copy?: HTMLCanvasElement;
}

function fits(stamp: Stamp, { a, b, c, d }: Matrix): boolean {
  // What turns slowly would need a new copy every few frames, so any turn at all counts.
  if (stamp.b !== b || stamp.c !== c) return false;
  const tolerance = stamp.copy ? TOLERANCE.after : TOLERANCE.before;
  return Math.abs(stamp.a - a) < tolerance && Math.abs(stamp.d - d) < tolerance;
}

/**
 * Copies of large pictures, already scaled and turned. Without a GPU, putting pixels down one for
 * one is over ten times as fast as resampling them, and a backdrop keeps its size for minutes on end.
 */
export class Stamps {
  private stamps: Stamp[] = [];
  private frame = 0;
  private pixels = 0;

  /** Starts a frame, and frees what is no longer drawn. */
  advance(): void {
    this.frame++;
    const isKept = ({ copy, lastFrame }: Stamp): boolean =>
      this.frame - lastFrame <= (copy ? IDLE_FRAMES : 1);
    if (this.stamps.every(isKept)) return;
    this.stamps = this.stamps.filter(isKept);
    this.pixels = 0;
    for (const { copy } of this.stamps) this.pixels += copy ? copy.width * copy.height : 0;
  }

  find(picture: Picture, place: Matrix): Stamp | undefined {
    return this.stamps.find((each) => each.picture === picture && fits(each, place));
  }

  /** The copy of a picture that `place` maps the unit square to, once it has been steady. */
  copyOf(picture: Picture, place: Matrix, screenPixels: number): HTMLCanvasElement | undefined {
    const { frame } = this;
    const stamp = this.find(picture, place);
    const { a, b, c, d } = place;
    if (!stamp) {
      if (this.stamps.length < MOST_STAMPS)
        this.stamps.push({ picture, a, b, c, d, firstFrame: frame, lastFrame: frame });
      return undefined;
    }
    stamp.lastFrame = frame;
    if (stamp.copy || frame - stamp.firstFrame < STEADY_FRAMES) return stamp.copy;
    const width = Math.ceil(Math.abs(a) + Math.abs(c) - ROUNDING_ERROR);
    const height = Math.ceil(Math.abs(b) + Math.abs(d) - ROUNDING_ERROR);
    const pixels = width * height;
    if (pixels > LARGEST * screenPixels || this.pixels + pixels > BUDGET * screenPixels) {
      return undefined;
    }
    this.pixels += pixels;
    stamp.copy = paintCopy(picture, place, width, height);
    return stamp.copy;
  }
}

/** A new canvas in ordinary memory, where a reset of the GPU can't wipe it. */
export function createCopy(width: number, height: number): CanvasRenderingContext2D | null {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true });
}

/** A picture drawn on a new canvas of a size. The matrix says how it is flipped or turned. */
export function paintCopy(
  { image, x, y, width: across, height: down, isSmooth }: Picture,
  { a, b, c, d }: Pick<Matrix, 'a' | 'b' | 'c' | 'd'>,
  width: number,
  height: number,
): HTMLCanvasElement | undefined {
  const context = createCopy(width, height);
  if (!context) return undefined;
  context.imageSmoothingEnabled = isSmooth;
  if (b === 0 && c === 0) {
    // It fills the copy to its edges, so that tiles meet without a seam.
    const [right, bottom] = [Math.sign(a) * width, Math.sign(d) * height];
    context.setTransform(right, 0, 0, bottom, Math.max(0, -right), Math.max(0, -bottom));
  } else {
    context.setTransform(a, b, c, d, (width - a - c) / 2, (height - b - d) / 2);
  }
  context.drawImage(image, x, y, across, down, 0, 0, 1, 1);
  return context.canvas;
}
