import { type BLEND_MODES, type CanvasRenderer, Matrix } from 'pixi.js';
import { TIE_BREAK } from '../batch/box';
import { cssColor } from './css-color';
import type { Picture } from './picture';
import { Presmoothed } from './presmoothed';
import { Stamps } from './stamps';
import { CELL, DIAGONAL, leftOf, Turns, topOf, wayOf } from './turns';

/** From this many pixels up, a picture that keeps its size is drawn from a copy, at a whole pixel. */
const LARGE = 96 * 96;
/** In pixels: how far one end of an edge may lie off the level of the other, and count as straight. */
const SLIGHT_TURN = 1;
/** The same for hard pixels: no more than is left where two turns cancel. */
const ROUNDING_ERROR = 1e-6;

/**
 * In pixels across its corners: the largest picture that a sheet of turns is fine enough for, and
 * the largest that needs smoothing even so.
 */
const SPECK = { largest: DIAGONAL / 1.4, smoothed: 16 };

const brushes = new WeakMap<CanvasRenderer, Brush>();

/** Draws pictures on a 2D canvas. It skips those that are out of sight, and calls that change nothing. */
export class Brush {
  /** Where the next picture goes: it maps the unit square to the canvas's pixels. */
  readonly place = new Matrix();
  private readonly stamps = new Stamps();
  private readonly presmoothed = new Presmoothed();
  private readonly turns = new Turns();
  private isPaused = false;
  private context!: CanvasRenderer['canvasContext']['activeContext'];
  private width = 0;
  private height = 0;
  private alpha = Number.NaN;
  private isSmooth: boolean | undefined;
  private isUntransformed = false;

  private constructor(private readonly renderer: CanvasRenderer) {}

  static of(renderer: CanvasRenderer): Brush {
    let brush = brushes.get(renderer);
    if (!brush) {
      brush = new Brush(renderer);
      brushes.set(renderer, brush);
    }
    return brush;
  }

  /** While no time passes, each picture is drawn as it was before, so that not a pixel moves. */
  startFrame(hasTimePassed: boolean): void {
    this.isPaused = !hasTimePassed;
    if (!hasTimePassed) return;
    this.stamps.advance();
    this.presmoothed.advance();
    this.turns.advance();
  }

  /** Starts a run of pictures. Anything may have been done to the canvas since the last. */
  begin(): void {
    this.context = this.renderer.canvasContext.activeContext;
    const { pixelWidth, pixelHeight } = this.renderer.renderTarget.renderTarget;
    this.width = pixelWidth;
    this.height = pixelHeight;
    this.alpha = Number.NaN;
    this.isSmooth = undefined;
    this.isUntransformed = false;
  }

  blend(mode: BLEND_MODES): void {
    this.renderer.canvasContext.setBlendMode(mode);
  }

  /** Draws a picture at `place`, which it may change. */
  draw(picture: Picture, alpha: number): void {
    if (!this.prepare(alpha)) return;
    this.straighten(picture.isSmooth ? SLIGHT_TURN : ROUNDING_ERROR);
    if (!picture.isSmooth) {
      this.drawPart(picture, 0, 0, 1, 1);
      return;
    }
    const { a, b, c, d } = this.place;
    const area = Math.abs(a * d - b * c);
    if (area >= LARGE && this.stamp(picture)) return;
    const ink = this.isPaused ? picture.ink.box : picture.ink.boxIn(picture, area);
    const chosen = this.presmoothed.choose(picture, this.place);
    if (!ink) {
      this.drawPart(chosen, 0, 0, 1, 1);
      return;
    }
    const { width, height } = picture;
    this.drawPart(chosen, ink.x / width, ink.y / height, ink.width / width, ink.height / height);
  }

  /** The same for a picture that is neither stretched nor flipped. A small one may be a few degrees off. */
  drawSpeck(picture: Picture, alpha: number): void {
    const { a, b, c, d, tx, ty } = this.place;
    const diagonal = Math.sqrt((a + c) ** 2 + (b + d) ** 2);
    const isSpeck = b !== 0 && diagonal <= SPECK.largest && picture.isSmooth;
    const sheet = isSpeck && this.turns.sheetOf(picture);
    if (!sheet) {
      this.draw(picture, alpha);
    } else if (this.prepare(alpha)) {
      const way = wayOf(Math.atan2(b, a));
      const side = (diagonal * CELL) / DIAGONAL;
      const x = tx + (a + c - side) / 2;
      const y = ty + (b + d - side) / 2;
      this.smooth(diagonal <= SPECK.smoothed);
      this.untransform();
      this.context.drawImage(sheet, leftOf(way), topOf(way), CELL, CELL, x, y, side, side);
    }
  }

  /** Fills `place` with a colour, 0xRRGGBB. */
  fill(color: number, alpha: number): void {
    if (!this.prepare(alpha)) return;
    const { a, b, c, d, tx, ty } = this.place;
    this.isUntransformed = false;
    this.context.setTransform(a, b, c, d, tx, ty);
    this.context.fillStyle = cssColor(color);
    this.context.fillRect(0, 0, 1, 1);
  }

  /** Sets the alpha, and says whether any of `place` is in sight. */
  private prepare(alpha: number): boolean {
    const { a, b, c, d, tx, ty } = this.place;
    const isInSight =
      tx + Math.min(a, 0) + Math.min(c, 0) < this.width &&
      tx + Math.max(a, 0) + Math.max(c, 0) > 0 &&
      ty + Math.min(b, 0) + Math.min(d, 0) < this.height &&
      ty + Math.max(b, 0) + Math.max(d, 0) > 0;
    if (isInSight && alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
    return isInSight;
  }

  /** A turned picture takes three times as long, so a turn too slight to see is left out. */
  private straighten(slight: number): void {
    const { place } = this;
    const { a, b, c, d } = place;
    if (Math.abs(b) > Math.min(slight, a) || Math.abs(c) > Math.min(slight, d)) return;
    place.set(a, 0, 0, d, place.tx + c / 2, place.ty + b / 2);
  }

  /** Puts down a large picture's copy, if it has one. */
  private stamp(picture: Picture): boolean {
    const { a, b, c, d, tx, ty } = this.place;
    const copy = this.isPaused
      ? this.stamps.find(picture, this.place)?.copy
      : this.stamps.copyOf(picture, this.place, this.width * this.height);
    if (!copy) return false;
    const left = tx + Math.min(a, 0) + Math.min(c, 0);
    const top = ty + Math.min(b, 0) + Math.min(d, 0);
    this.untransform();
    this.context.drawImage(copy, Math.round(left + TIE_BREAK), Math.round(top + TIE_BREAK));
    return true;
  }

  /** Draws a part of a picture, given in shares of its size, where it lies within `place`. */
  private drawPart(
    picture: Picture,
    left: number,
    top: number,
    across: number,
    down: number,
  ): void {
    const { context } = this;
    const { a, b, c, d, tx, ty } = this.place;
    const { image } = picture;
    const fromX = picture.x + left * picture.width;
    const fromY = picture.y + top * picture.height;
    const width = across * picture.width;
    const height = down * picture.height;
    this.smooth(picture.isSmooth);
    if (b === 0 && c === 0 && a > 0 && d > 0) {
      const toX = tx + a * left;
      const toY = ty + d * top;
      this.untransform();
      context.drawImage(image, fromX, fromY, width, height, toX, toY, a * across, d * down);
    } else {
      this.isUntransformed = false;
      context.setTransform(a, b, c, d, tx, ty);
      context.drawImage(image, fromX, fromY, width, height, left, top, across, down);
    }
  }

  private smooth(isSmooth: boolean): void {
    if (isSmooth !== this.isSmooth) this.context.imageSmoothingEnabled = this.isSmooth = isSmooth;
  }

  private untransform(): void {
    if (!this.isUntransformed) this.context.resetTransform();
    this.isUntransformed = true;
  }
}
