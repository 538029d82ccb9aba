import { Matrix } from 'pixi.js';
import { enlargementOf } from './ink';
import type { Picture } from './picture';
import { paintCopy } from './stamps';

/** In pixels on the screen. Smoothing is a small part of what a smaller picture costs. */
const SMALLEST = 24 * 24;
/** With this many of a picture's pixels to one of the screen's, the nearest is a third of a pixel off at most. */
const FINE = 1.5;
/** The most pixels that a copy may have. */
const LARGEST = 512 * 512;
/** The most pixels in all the copies. */
const BUDGET = 16 * LARGEST;
/** A picture gets its copy once it has been wanted in this many frames, and loses it when idle for so many. */
const WANTED_FRAMES = 12;
const IDLE_FRAMES = 600;

interface Entry {
  frames: number;
  lastFrame: number;
  copy?: Picture;
}

function areaOf({ width, height }: Picture): number {
  return width * height;
}

/** A soft picture enlarged, or a sharp one sampled between its pixels, as smoothing would do it. */
function presmooth(picture: Picture): Picture | undefined {
  const { x, y, width, height, ink } = picture;
  const part = ink.isSoft
    ? picture
    : { ...picture, x: x + 0.5, y: y + 0.5, width: width - 1, height: height - 1 };
  const scale = ink.isSoft ? enlargementOf(picture) : 1;
  const size = { width: Math.round(part.width * scale), height: Math.round(part.height * scale) };
  const area = size.width * size.height;
  const image =
    area > 0 && area <= LARGEST && paintCopy(part, Matrix.IDENTITY, size.width, size.height);
  return image ? { image, x: 0, y: 0, ...size, isSmooth: false, ink } : undefined;
}

/**
 * Copies of pictures that are smoothed already, so that they can be drawn from their nearest pixels.
 * Without a GPU that is about twice as fast, however they are scaled and turned.
 */
export class Presmoothed {
  private readonly entries = new Map<Picture, Entry>();
  private frame = 0;
  private pixels = 0;

  /** Starts a frame, and now and then frees what is no longer drawn. */
  advance(): void {
    if (++this.frame % WANTED_FRAMES !== 0) return;
    for (const [picture, { copy, lastFrame }] of this.entries) {
      if (this.frame - lastFrame <= (copy ? IDLE_FRAMES : WANTED_FRAMES)) continue;
      this.entries.delete(picture);
      if (copy) this.pixels -= areaOf(copy);
    }
  }

  /** What to draw for a picture at a place: its copy where that looks the same, or else itself. */
  choose(picture: Picture, { a, b, c, d }: Matrix): Picture {
    if (Math.abs(a * d - b * c) < SMALLEST) return picture;
    const isFine =
      picture.width ** 2 >= FINE ** 2 * (a * a + b * b) &&
      picture.height ** 2 >= FINE ** 2 * (c * c + d * d);
    if (!isFine && !picture.ink.isSoft) return picture;
    if (isFine && picture.ink.isSoft) return { ...picture, isSmooth: false };
    let entry = this.entries.get(picture);
    if (!entry) {
      entry = { frames: 0, lastFrame: this.frame };
      this.entries.set(picture, entry);
    }
    // Only at its first use in a frame, so that a frame which is drawn again looks the same.
    if (
      entry.lastFrame !== this.frame &&
      ++entry.frames === WANTED_FRAMES &&
      this.pixels < BUDGET
    ) {
      entry.copy = presmooth(picture);
      if (entry.copy) this.pixels += areaOf(entry.copy);
    }
    entry.lastFrame = this.frame;
    return entry.copy ?? picture;
  }
}
