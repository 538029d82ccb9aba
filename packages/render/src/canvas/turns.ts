import { TAU } from '@playhead/core';
import type { Picture } from './picture';
import { createCopy } from './stamps';

/** A sheet has so many cells along each side, and so their square of angles. */
const CELLS = 7;
const WAYS = CELLS * CELLS;
/** In pixels: a cell's side, and the picture's diagonal within it. */
export const CELL = 64;
export const DIAGONAL = CELL - 2;
/** A picture gets its sheet once it has been turned this often. */
const WANTED = 200;
/** Past this many, all the sheets are freed, and those still in use are painted again. */
const MOST_SHEETS = 48;

function paintSheet({ image, x, y, width, height }: Picture): HTMLCanvasElement | undefined {
  const context = createCopy(CELLS * CELL, CELLS * CELL);
  if (!context) return undefined;
  const scale = DIAGONAL / Math.hypot(width, height);
  for (let way = 0; way < WAYS; way++) {
    context.setTransform(scale, 0, 0, scale, leftOf(way) + CELL / 2, topOf(way) + CELL / 2);
    context.rotate((TAU * way) / WAYS);
    context.drawImage(image, x, y, width, height, -width / 2, -height / 2, width, height);
  }
  return context.canvas;
}

/** The cell whose angle is nearest. */
export function wayOf(angle: number): number {
  return Math.round((angle / TAU + 1) * WAYS) % WAYS;
}

export function leftOf(way: number): number {
  return (way % CELLS) * CELL;
}

export function topOf(way: number): number {
  return Math.floor(way / CELLS) * CELL;
}

/**
 * Sheets of small pictures, each turned every way. Without a GPU, turning a speck as it is drawn
 * costs several times as much as all its pixels do.
 */
export class Turns {
  private readonly uses = new WeakMap<Picture, number>();
  private readonly sheets = new Map<Picture, HTMLCanvasElement | undefined>();
  private wanted: Picture | undefined;

  /** Starts a frame, and paints one sheet at most. */
  advance(): void {
    if (!this.wanted) return;
    if (this.sheets.size === MOST_SHEETS) this.sheets.clear();
    this.sheets.set(this.wanted, paintSheet(this.wanted));
    this.uses.delete(this.wanted);
    this.wanted = undefined;
  }

  sheetOf(picture: Picture): HTMLCanvasElement | undefined {
    const sheet = this.sheets.get(picture);
    if (sheet) return sheet;
    const uses = (this.uses.get(picture) ?? 0) + 1;
    this.uses.set(picture, uses);
    if (uses >= WANTED) this.wanted = picture;
    return undefined;
  }
}
