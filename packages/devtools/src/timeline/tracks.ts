import { TICKS_PER_SECOND } from '@playhead/core';
import { action, clearedContext, make, patch } from '../dom/element';
import { COLOURS } from '../dom/styles';
import type { Survey } from '../history/survey';
import type { InspectedRun } from '../host/host';
import { clockOf } from './clock';

/** In pixels, as in the styles. */
const RULER = 22;
const LANE = 18;
const CLOSEST_LABELS = 64;
const LABEL_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14_400];

/** The scrubber: a ruler, and a lane of marks for each kind of event. */
export class Tracks {
  readonly element: HTMLElement;
  private readonly canvas = make('canvas');
  private readonly needle = make('div', { className: 'needle' });
  private readonly scrubber = make('input', { type: 'range', ariaLabel: 'Timeline' });
  private readonly lanes = make('div', { className: 'lanes' });
  private names: string[] = [];
  /** The last tick that the picture was drawn for. The needle keeps to the same scale. */
  private end = 1;

  constructor(
    private readonly survey: () => Survey,
    private readonly goTo: (tick: number) => void,
  ) {
    this.scrubber.oninput = (): void => goTo(this.scrubber.valueAsNumber);
    const rail = make('div', { className: 'rail' }, this.needle);
    const sheet = make('div', { className: 'sheet' }, this.canvas, rail, this.scrubber, this.lanes);
    this.element = make('div', { className: 'tracks' }, sheet);
  }

  moveNeedle({ sim, tape, target }: InspectedRun): void {
    const tick = target ?? sim.tick;
    const share = (tick - tape.start) / (this.end - tape.start || 1);
    this.needle.style.left = `${100 * Math.min(1, share)}%`;
    patch(this.scrubber, { min: String(tape.start), max: String(tape.end), value: String(tick) });
  }

  draw({ tape, loop }: InspectedRun): void {
    const survey = this.survey();
    this.listLanes([...survey.events.keys()].sort());
    const context = clearedContext(this.canvas);
    if (!context) return;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.end = tape.end;
    const scale = width / (tape.end - tape.start || 1);
    const xOf = (tick: number): number => (tick - tape.start) * scale;
    const band = (colour: string, from: number, to: number): void => {
      context.fillStyle = colour;
      context.fillRect(Math.min(xOf(from), width - 3), 0, Math.max(3, xOf(to) - xOf(from)), height);
    };

    if (survey.tick > tape.start) band('#1b202c', tape.start, survey.tick);
    if (loop) band(`${COLOURS.picked}28`, loop.from, loop.to);
    const seconds = LABEL_SECONDS.find((gap) => gap * TICKS_PER_SECOND * scale >= CLOSEST_LABELS);
    const gap = (seconds ?? 86_400) * TICKS_PER_SECOND;
    context.font = '10px system-ui, sans-serif';
    for (let tick = Math.ceil(tape.start / gap) * gap; tick <= tape.end; tick += gap) {
      context.fillStyle = COLOURS.line;
      context.fillRect(Math.round(xOf(tick)), 0, 1, height);
      context.fillStyle = COLOURS.dim;
      context.fillText(clockOf(tick), xOf(tick) + 5, 14);
    }
    for (const [lane, name] of this.names.entries()) {
      const ticks = survey.events.get(name);
      context.fillStyle = COLOURS.lanes[lane % COLOURS.lanes.length];
      // At most one mark to a pixel, however long the run.
      const stride = Math.floor(1 / scale);
      for (
        let at = ticks?.nearest(tape.start, 1);
        at !== undefined;
        at = ticks?.nearest(at + stride, 1)
      ) {
        context.fillRect(Math.round(xOf(at)) - 1, RULER + lane * LANE + 4, 2, LANE - 8);
      }
    }
    for (const tick of [survey.crash?.tick, survey.divergedAt]) {
      if (tick !== undefined) band(COLOURS.fault, tick, tick);
    }
  }

  private listLanes(names: string[]): void {
    if (String(names) === String(this.names)) return;
    this.names = names;
    const lanes = names.map((name, lane) => {
      const jump = (step: 1 | -1) => (): void => {
        const { events, run } = this.survey();
        const tick = events.get(name)?.nearest(run.playhead.sim.tick, step);
        if (tick !== undefined) this.goTo(tick);
      };
      const label = make('span', { title: name }, name);
      label.style.color = COLOURS.lanes[lane % COLOURS.lanes.length];
      const buttons = [
        action(`Previous ${name}`, jump(-1), '‹'),
        action(`Next ${name}`, jump(1), '›'),
      ];
      return make('div', { className: 'lane' }, label, ...buttons);
    });
    this.lanes.replaceChildren(...lanes);
  }
}
