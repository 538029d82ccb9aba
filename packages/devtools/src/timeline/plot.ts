import { TICKS_PER_SECOND } from '@playhead/core';
import { COLOURS } from '../dom/styles';
import type { Series } from '../graphs/series';
import type { TickSet } from '../history/tick-set';
import { clockOf } from './clock';
import type { Viewport } from './viewport';

/** In pixels, as in the styles. */
export const HEIGHTS = { ruler: 24, lane: 20, graph: 48 };
const CLOSEST_LABELS = 64;
const GAPS = [
  ...[1, 2, 5, 10, 30],
  ...[1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14_400, 86_400].map(
    (seconds) => seconds * TICKS_PER_SECOND,
  ),
];
const GRAPH_MARGIN = 8;

/** Draws the parts of the timeline, for one frame. */
export class Plot {
  /** Pixels to a tick. */
  private readonly scale: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.scale = width / view.span;
    context.font = '10px system-ui, sans-serif';
  }

  /** Shades some ticks, from top to bottom. */
  band(colour: string, from: number, to: number): void {
    if (from > this.view.to) return;
    const left = Math.min(this.xOf(from), this.width - 3);
    this.context.fillStyle = colour;
    this.context.fillRect(left, 0, Math.max(3, this.xOf(to) - this.xOf(from)), this.height);
  }

  /** Counts in seconds, and close up in ticks. Whatever is drawn next stays under it. */
  ruler(): void {
    const { context, view } = this;
    const gap = GAPS.find((each) => each * this.scale >= CLOSEST_LABELS) ?? GAPS[GAPS.length - 1];
    for (let tick = Math.ceil(view.from / gap) * gap; tick <= view.to; tick += gap) {
      const x = Math.round(this.xOf(tick));
      context.fillStyle = COLOURS.line;
      context.fillRect(x, 0, 1, this.height);
      context.fillStyle = COLOURS.dim;
      context.fillText(gap < TICKS_PER_SECOND ? String(tick) : clockOf(tick), x + 5, 15);
    }
    context.beginPath();
    context.rect(0, HEIGHTS.ruler, this.width, this.height);
    context.clip();
  }

  /** At most one mark to a pixel, however long the run. */
  marks(ticks: Pick<TickSet, 'nearest'>, top: number, colour: string): void {
    const { context, view } = this;
    const stride = Math.floor(1 / this.scale);
    context.fillStyle = colour;
    let at = ticks.nearest(Math.ceil(view.from) - 1, 1);
    for (; at !== undefined && at <= view.to; at = ticks.nearest(at + stride, 1)) {
      context.fillRect(Math.round(this.xOf(at)) - 1, top + 5, 2, HEIGHTS.lane - 10);
    }
  }

  /** Diamonds, each with its text where there is room. They come in order. */
  flags(texts: ReadonlyMap<number, string>, top: number, colour: string): void {
    const { context, view } = this;
    const y = top + HEIGHTS.lane / 2;
    const seen = [...texts].filter(([tick]) => tick >= view.from && tick <= view.to);
    context.fillStyle = colour;
    for (const [index, [tick, text]] of seen.entries()) {
      const x = Math.max(5, Math.min(this.xOf(tick), this.width - 5));
      context.fill(new Path2D(`M${x} ${y - 5}l5 5-5 5-5-5z`));
      const room = context.measureText(text).width + 9;
      const next = seen[index + 1] ? this.xOf(seen[index + 1][0]) - 6 : this.width;
      if (x + room <= next) context.fillText(text, x + 9, y + 3.5);
      else if (index === 0 && x >= room) context.fillText(text, x - room, y + 3.5);
    }
  }

  /** A line that fills its lane, with its least and greatest values written at the left. */
  graph(series: Series, top: number, colour: string): void {
    const { context, view } = this;
    const stride = Math.max(1, Math.floor(1 / this.scale));
    const columns: [number, readonly [number, number] | undefined][] = [];
    for (let tick = Math.floor(view.from); tick <= Math.ceil(view.to); tick += stride) {
      columns.push([this.xOf(tick), series.extent(tick, tick + stride - 1)]);
    }
    context.fillStyle = COLOURS.line;
    context.fillRect(0, top + HEIGHTS.graph - 1, this.width, 1);
    const values = columns.flatMap(([, extent]) => extent ?? []);
    if (values.length === 0) return;
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const yOf = (value: number): number => {
      const share = most === least ? 0.5 : (most - value) / (most - least);
      return top + GRAPH_MARGIN + share * (HEIGHTS.graph - 2 * GRAPH_MARGIN);
    };
    context.beginPath();
    for (const [index, [x, extent]] of columns.entries()) {
      if (!extent) continue;
      const before = columns[index - 1]?.[1];
      if (!before) context.moveTo(x - 1, yOf(extent[0]));
      const isFalling = before !== undefined && before[0] > extent[0];
      for (const value of isFalling ? extent.toReversed() : extent) context.lineTo(x, yOf(value));
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: 1.5, lineJoin: 'round' });
    context.stroke();
    Object.assign(context, { fillStyle: COLOURS.dim, strokeStyle: COLOURS.well, lineWidth: 4 });
    for (const value of new Set([least, most])) {
      const text = String(Number(value.toPrecision(5)));
      context.strokeText(text, 4, yOf(value) + 3.5);
      context.fillText(text, 4, yOf(value) + 3.5);
    }
  }

  private xOf(tick: number): number {
    return (tick - this.view.from) * this.scale;
  }
}
