import { Matrix } from 'pixi.js';
import { enlargementOf } from './ink';
import type { Picture } from './picture';
import { paintCopy } from './stamps';

/** In pixels on the screen. Smoothing is a small part of what a smaller picture costs. */
const SMALLEST = 24 * 24;
/** With this many of a picture's pixels to one of the screen's, the nearest is a third of a pixel off at most. */
const FINE = 1.5;
/** The most pixels that a copy may have, and that all of them may. */
const LARGEST = 2048 * 1024;
const BUDGET = 4 * LARGEST;
/** A picture gets its copy once it has been wanted in this many frames, and loses it when idle for so many. */
const WANTED_FRAMES = 12;
const IDLE_FRAMES = 300;

interface Entry {
  /** How many times the picture's size the copy is. */
  readonly scale: number;
  frames: number;
  lastFrame: number;
  copy?: Picture;
}

function areaOf({ width, height }: Picture): number {
  return width * height;
}

/** Whether a picture, enlarged by `scale`, has pixels to spare at a place. */
function isFine({ width, height }: Picture, scale: number, { a, b, c, d }: Matrix): boolean {
  const share = (scale / FINE) ** 2;
  return width * width * share >= a * a + b * b && height * height * share >= c * c + d * d;
}

function enlarged(picture: Picture, scale: number): Picture | undefined {
  const width = Math.round(picture.width * scale);
  const height = Math.round(picture.height * scale);
  const image = paintCopy(picture, Matrix.IDENTITY, width, height);
  return image && { image, x: 0, y: 0, width, height, isSmooth: false, ink: picture.ink };
}

/**
 * Enlarged copies of pictures, which are smoothed already and so can be drawn from their nearest pixels.
 * Without a GPU that is several times as fast, however they are scaled and turned.
 */
export class Presmoothed {
  private readonly entries = new Map<Picture, Entry>();
  private frame = 0;
  private pixels = 0;
  private hasCopied = false;

  /** Starts a frame, and now and then frees what is no longer drawn. */
  advance(): void {
    this.hasCopied = false;
    if (++this.frame % WANTED_FRAMES !== 0) return;
    for (const [picture, { copy, lastFrame }] of this.entries) {
      if (this.frame - lastFrame > (copy ? IDLE_FRAMES : WANTED_FRAMES)) this.forget(picture);
    }
  }

  /** What to draw for a picture at a place: its copy where that looks the same, or else itself. */
  choose(picture: Picture, place: Matrix): Picture {
    const { a, b, c, d } = place;
    // Drawn pixel for pixel, a picture may be sharper than any copy.
    const isAsItIs = b === 0 && Math.abs(Math.abs(a) - picture.width) < 0.5;
    if (isAsItIs || Math.abs(a * d - b * c) < SMALLEST) return picture;
    const { isSoft } = picture.ink;
    if (isSoft && isFine(picture, 1, place)) return { ...picture, isSmooth: false };
    const scale = isSoft ? enlargementOf(picture) : 2;
    const pixels = areaOf(picture) * scale * scale;
    if (pixels < 4 || pixels > LARGEST) return picture;
    if (!isSoft && !isFine(picture, scale, place)) return picture;
    const entry = this.entryOf(picture, scale);
    // Only at its first use in a frame, so that a frame which is drawn again looks the same.
    const isDue = entry.lastFrame !== this.frame && ++entry.frames >= WANTED_FRAMES;
    entry.lastFrame = this.frame;
    if (isDue && !entry.copy && !this.hasCopied && this.pixels + pixels <= BUDGET) {
      this.hasCopied = true;
      entry.copy = enlarged(picture, scale);
      if (entry.copy) this.pixels += areaOf(entry.copy);
    }
    return entry.copy ?? picture;
  }

  private entryOf(picture: Picture, scale: number): Entry {
    let entry = this.entries.get(picture);
    if (entry?.scale !== scale) {
      this.forget(picture);
      entry = { scale, frames: 0, lastFrame: this.frame };
      this.entries.set(picture, entry);
    }
    return entry;
  }

  private forget(picture: Picture): void {
    const copy = this.entries.get(picture)?.copy;
    if (copy) this.pixels -= areaOf(copy);
    this.entries.delete(picture);
  }
}
