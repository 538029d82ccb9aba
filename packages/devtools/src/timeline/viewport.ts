import { clamp } from '@playhead/core';

/** In ticks. */
const NARROWEST = 12;

/** The stretch of a run that the timeline shows. Until it is zoomed, that is all of it. */
export class Viewport {
  from = 0;
  to = 1;
  isZoomed = false;
  private start = 0;
  private end = 1;

  get span(): number {
    return this.to - this.from || 1;
  }

  /** Follows a run as it grows or is cut. */
  fit({ start, end }: { readonly start: number; readonly end: number }): void {
    [this.start, this.end] = [start, end];
    this.place(this.from, this.isZoomed ? this.span : end - start);
  }

  /** A `factor` above 1 zooms in. The tick `anchor` stays where it is on screen. */
  zoom(factor: number, anchor: number): void {
    const span = Math.max(NARROWEST, this.span / factor);
    this.place(anchor - clamp(this.shareOf(anchor), 0, 1) * span, span);
  }

  moveTo(from: number): void {
    this.place(from, this.span);
  }

  /** Brings a tick into the middle, if it is out of sight. */
  reveal(tick: number): void {
    if (tick < this.from || tick > this.to) this.moveTo(tick - this.span / 2);
  }

  /** Where a tick lies: 0 at the left edge, and 1 at the right. */
  shareOf(tick: number): number {
    return (tick - this.from) / this.span;
  }

  private place(from: number, span: number): void {
    const { start, end } = this;
    this.isZoomed = span < end - start;
    this.from = this.isZoomed ? clamp(from, start, end - span) : start;
    this.to = this.isZoomed ? this.from + span : end;
  }
}
