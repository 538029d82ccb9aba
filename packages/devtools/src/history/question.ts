import type { System } from '@playhead/core';
import { action, make, patch } from '../dom/element';
import type { InspectorHost } from '../host/host';
import { shown } from '../state/values';
import { type Change, findLastChange, type Watch } from './last-change';

interface Search {
  readonly label: string;
  readonly steps: Generator<number, Change | undefined>;
  /** How many edits history had when it began. */
  readonly edits: number;
}

/** "What changed this?": runs the search between frames, jumps to what it finds, and says so. */
export class Question {
  readonly element: HTMLElement;
  private readonly text = make('p', { role: 'status' });
  private readonly earlier = action('Earlier', () => this.askAgain?.());
  private askAgain: (() => void) | undefined;
  private search: Search | undefined;
  private foundTick = 0;

  constructor(
    private readonly host: InspectorHost,
    private readonly nameOf: (system: System) => HTMLElement,
  ) {
    const dismiss = action('Dismiss', () => this.dismiss(), '×');
    this.element = make(
      'div',
      { className: 'answer', hidden: true },
      this.text,
      this.earlier,
      dismiss,
    );
  }

  readonly ask = (label: string, watch: Watch, latest = this.host.run.sim.tick): void => {
    const { run } = this.host;
    run.isPaused = true;
    const steps = findLastChange(run.playhead.fork(), watch, Math.min(latest, run.tape.end));
    this.search = { label, steps, edits: run.tape.edits.length };
    this.askAgain = (): void => this.ask(label, watch, this.foundTick - 1);
    this.element.hidden = false;
    this.earlier.hidden = true;
  };

  dismiss(): void {
    this.search = undefined;
    this.element.hidden = true;
  }

  advance(isOutOfTime: () => boolean): void {
    const { search, host } = this;
    if (!search) return;
    if (search.edits !== host.run.tape.edits.length) {
      // The ticks that it was looking through may be gone.
      this.dismiss();
      return;
    }
    let step = search.steps.next();
    while (!step.done && !isOutOfTime()) step = search.steps.next();
    if (!step.done) {
      patch(this.text, {
        textContent: `Looking for a change in ${search.label}: tick ${step.value}…`,
      });
      return;
    }
    this.search = undefined;
    const change = step.value;
    if (!change) {
      const { start } = host.run.tape;
      this.text.textContent = `No earlier change: ${search.label} has had its value since ${start === 0 ? 'setup' : `tick ${start}, where history starts`}.`;
      return;
    }
    this.foundTick = change.tick;
    this.earlier.hidden = false;
    host.run.seek(change.tick);
    this.text.replaceChildren(
      `${search.label} changed on tick ${change.tick}`,
      ...change.writes.flatMap(({ system, phase, from, to }) => [
        '\nby ',
        make('b', {}, this.nameOf(system)),
        ` (${phase}): `,
        make('span', { className: 'value' }, `${shown(from)} → ${shown(to)}`),
      ]),
    );
  }
}
