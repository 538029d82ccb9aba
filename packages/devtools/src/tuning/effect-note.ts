import { action, make, patch } from '../dom/element';
import type { InspectedRun, InspectorHost } from '../host/host';
import { messageOf } from '../state/values';
import { type Effect, findEffect, TRIAL_SECONDS } from './effect';

function describe(effect: Effect): string {
  if (effect.when === 'soon') return `It first changes the run on tick ${effect.tick}.`;
  if (effect.when === 'crash') return `The game will crash: ${messageOf(effect.error)}`;
  const idle = `It changes nothing in the next ${TRIAL_SECONDS} seconds`;
  return effect.when === 'start'
    ? `${idle}, but it does change how a run starts.`
    : `${idle}. It applies when the game next uses it.`;
}

/** Says, under the value that was last changed, when the change applies. */
export class EffectNote {
  readonly element: HTMLElement;
  private readonly text = make('p', { role: 'status' });
  private readonly restart = action('Restart', () => {
    this.host.restart?.();
    this.host.focusGame();
  });
  private trial: Generator<void, Effect> | undefined;
  private run: InspectedRun | undefined;

  constructor(private readonly host: InspectorHost) {
    this.element = make('div', { className: 'effect' }, this.text, this.restart);
  }

  /** `old` is the tuning as it would be without the change. */
  show(row: HTMLElement, old: object): void {
    this.run = this.host.run;
    this.trial = findEffect(this.run, old);
    if (row.nextSibling !== this.element) row.after(this.element);
    this.say('Trying it…', undefined);
  }

  hide(): void {
    this.trial = undefined;
    this.element.remove();
  }

  advance(isOutOfTime: () => boolean): void {
    if (this.run !== this.host.run) this.hide();
    const { trial } = this;
    if (!trial) return;
    let step = trial.next();
    while (!step.done && !isOutOfTime()) step = trial.next();
    if (!step.done) return;
    this.trial = undefined;
    this.say(describe(step.value), step.value.when);
  }

  private say(textContent: string, when: Effect['when'] | undefined): void {
    patch(this.text, { textContent });
    this.element.classList.toggle('fault', when === 'crash');
    this.restart.hidden = when !== 'start' || !this.host.restart;
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
