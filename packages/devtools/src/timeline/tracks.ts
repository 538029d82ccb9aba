import { action, clearedContext, make, patch } from '../dom/element';
import { COLOURS } from '../dom/styles';
import type { Survey } from '../history/survey';
import type { Tools } from '../inspector/panel';
import { type Lane, lanesOf } from './lanes';
import { HEIGHTS, Plot } from './plot';
import { Viewport } from './viewport';

/** The wheel's travel, in pixels, that doubles the zoom. */
const WHEEL_DOUBLING = 200;
/** In pixels, for a wheel that counts in lines. */
const WHEEL_LINE = 30;

/** The scrubber: a ruler that zooms, over lanes of graphs and marks. */
export class Tracks {
  readonly element: HTMLElement;
  private readonly view = new Viewport();
  private readonly canvas = make('canvas');
  private readonly needle = make('div', { className: 'needle' });
  private readonly scrubber = make('input', { type: 'range', ariaLabel: 'Timeline' });
  private readonly pan = make('input', { type: 'range', ariaLabel: 'Stretch shown', step: 'any' });
  private readonly headings = make('div', { className: 'lanes' });
  private readonly zoomOut = action('Zoom out', () => this.zoom(1 / 2), '−');
  private readonly showAll = action('Show all of the run', () => this.zoom(0), 'All');
  private names = '';
  private lastTick = -1;

  /** `faults` gives the ticks to mark in red. */
  constructor(
    private readonly tools: Tools,
    private readonly survey: () => Survey,
    private readonly faults: () => readonly (number | undefined)[],
  ) {
    const { scrubber, pan, view } = this;
    scrubber.oninput = (): void => tools.goTo(scrubber.valueAsNumber);
    scrubber.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    pan.className = 'pan';
    pan.oninput = (): void => {
      view.moveTo(pan.valueAsNumber);
      this.draw();
    };
    this.headings.onscroll = (): void => this.draw();
    const zoomIn = action('Zoom in', () => this.zoom(2), '+');
    this.element = make(
      'div',
      { className: 'tracks' },
      make('div', { className: 'zoom' }, this.zoomOut, zoomIn, this.showAll),
      this.headings,
      make('div', { className: 'plot' }, this.canvas, this.needle, scrubber, pan),
    );
  }

  /** Zooms round the tick on screen, or the middle if that is out of sight. 0 shows the whole run. */
  zoom(factor: number): void {
    const { view } = this;
    const { tick } = this.tools.host.run.sim;
    const isSeen = tick >= view.from && tick <= view.to;
    view.zoom(factor || Number.EPSILON, isSeen ? tick : view.from + view.span / 2);
    this.draw();
  }

  moveNeedle(): void {
    const { view } = this;
    const { sim, tape, target } = this.tools.host.run;
    const tick = target ?? sim.tick;
    const isOutOfSight = tick < Math.floor(view.from) || tick > Math.ceil(view.to);
    if (view.isZoomed && isOutOfSight && tick !== this.lastTick) {
      view.fit(tape);
      view.reveal(tick);
      this.draw();
    }
    this.lastTick = tick;
    const share = view.shareOf(tick);
    this.needle.style.left = `${100 * (view.isZoomed ? share : Math.min(1, share))}%`;
    const [from, to] = view.isZoomed ? [view.from, view.to] : [tape.start, tape.end];
    const [min, max] = [from, to].map((end) => String(Math.round(end)));
    patch(this.scrubber, { min, max, value: String(tick) });
  }

  draw(): void {
    const { view, headings } = this;
    const { tape, loop } = this.tools.host.run;
    view.fit(tape);
    this.showZoom();
    const lanes = lanesOf(this.tools, this.survey);
    this.listLanes(lanes);
    const context = clearedContext(this.canvas);
    if (!context) return;
    const plot = new Plot(context, view, this.canvas.clientWidth, this.canvas.clientHeight);
    const surveyed = this.survey().tick;
    if (surveyed > tape.start) plot.band('#1b202c', tape.start, surveyed);
    if (loop) plot.band(`${COLOURS.picked}28`, loop.from, loop.to);
    for (const tick of this.faults()) if (tick !== undefined) plot.band(COLOURS.fault, tick, tick);
    plot.ruler();
    let top = HEIGHTS.ruler - headings.scrollTop;
    for (const [index, lane] of lanes.entries()) {
      lane.draw(plot, top, headings.children[index]);
      top += lane.height;
    }
  }

  private showZoom(): void {
    const { from, span, isZoomed } = this.view;
    const { start, end } = this.tools.host.run.tape;
    const [min, max, value] = [start, end - span, from].map(String);
    patch(this.pan, { hidden: !isZoomed, min, max, value });
    this.pan.style.setProperty('--share', `${(100 * span) / (end - start || 1)}%`);
    patch(this.zoomOut, { disabled: !isZoomed });
    patch(this.showAll, { disabled: !isZoomed });
  }

  /** The wheel zooms round the pointer. Sideways, or with Shift, it pans. */
  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { view } = this;
    const { left, width } = this.canvas.getBoundingClientRect();
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const travel = (isSideways ? event.deltaX : event.deltaY) * (event.deltaMode ? WHEEL_LINE : 1);
    const tickAt = (x: number): number => view.from + (x / width) * view.span;
    if (isSideways || event.shiftKey) view.moveTo(tickAt(travel));
    else view.zoom(2 ** (-travel / WHEEL_DOUBLING), tickAt(event.clientX - left));
    this.draw();
  }

  private listLanes(lanes: readonly Lane[]): void {
    const names = String(lanes.map(({ name }) => name));
    if (names === this.names) return;
    this.names = names;
    this.headings.replaceChildren(...lanes.map((lane) => lane.createHeading()));
    this.element.style.setProperty('--graphs', String(this.tools.graphs.all.length));
  }
}
