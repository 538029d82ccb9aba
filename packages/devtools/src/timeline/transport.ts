import { TICKS_PER_SECOND } from '@playhead/core';
import { action, make, patch } from '../dom/element';
import { glyph } from '../dom/glyph';
import type { InspectorHost } from '../host/host';
import { clockOf } from './clock';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
const LOOP_SECONDS = [1, 2, 3, 5, 10];

function chooser(ariaLabel: string, values: readonly number[], unit: string): HTMLSelectElement {
  const options = values.map((value) => make('option', { value: String(value) }, value + unit));
  return make('select', { ariaLabel }, ...options);
}

/** The row of buttons that move through time. */
export class Transport {
  readonly element: HTMLElement;
  private readonly play = action('Play', () => this.togglePlay(), glyph('play'));
  private readonly tick = make('input', { type: 'number', className: 'tick', ariaLabel: 'Tick' });
  private readonly clock = make('span', { className: 'clock dim grow' });
  private readonly speed = chooser('Speed', SPEEDS, '×');
  private readonly seconds = chooser('Loop length', LOOP_SECONDS, ' s');
  private readonly loop = action('Loop', () => this.toggleLoop());
  private readonly takeOver = action('Take over', () => {
    this.host.takeOver();
    this.host.focusGame();
  });

  constructor(
    private readonly host: InspectorHost,
    extra: HTMLElement,
  ) {
    const { tick, speed, seconds } = this;
    tick.onchange = (): void => {
      if (Number.isFinite(tick.valueAsNumber)) this.goTo(tick.valueAsNumber);
    };
    speed.onchange = (): void => {
      host.run.speed = Number(speed.value);
      if (!host.run.isPaused && host.run.speed !== 1) this.branchAtEnd();
    };
    seconds.value = '3';
    this.play.className = 'primary';
    this.loop.title = 'Repeat the inputs of the last few seconds';
    this.takeOver.title =
      'Play on from this tick. If that would replace anything, it is done on a branch.';
    this.element = make(
      'div',
      { className: 'bar' },
      make(
        'div',
        { className: 'cluster' },
        action('Go to start', () => this.goTo(0), glyph('start')),
        action('Step back', () => this.step(-1), glyph('back')),
        this.play,
        action('Step forward', () => this.step(1), glyph('forward')),
        action('Go to end', () => this.goTo(host.run.tape.end), glyph('end')),
      ),
      tick,
      this.clock,
      speed,
      make('div', { className: 'cluster' }, this.loop, seconds),
      extra,
      this.takeOver,
    );
  }

  goTo(tick: number): void {
    this.host.run.isPaused = true;
    this.host.run.seek(tick);
  }

  step(ticks: number): void {
    this.host.run.isPaused = true;
    if (ticks === 1) this.branchAtEnd();
    const { run } = this.host;
    if (ticks === 1) run.step();
    else run.seek((run.target ?? run.sim.tick) + ticks);
  }

  togglePlay(): void {
    if (this.host.run.isPaused && this.host.run.speed !== 1) this.branchAtEnd();
    const { run } = this.host;
    // Seeking clears a crash, so the tick gets another try, perhaps under new tuning.
    if (run.crash) run.seek(run.sim.tick);
    run.isPaused = !run.isPaused;
    if (!run.isPaused && run.isLive && !run.loop) this.host.focusGame();
  }

  update(): void {
    const { sim, tape, isPaused, speed, loop, target } = this.host.run;
    const label = isPaused ? 'Play' : 'Pause';
    if (this.play.title !== label) {
      patch(this.play, { title: label, ariaLabel: label });
      this.play.replaceChildren(glyph(isPaused ? 'play' : 'pause'));
    }
    // Left alone only while it is being typed in.
    const isTyping = this.tick.matches(':focus') && this.tick.dataset.tick === String(sim.tick);
    if (!isTyping) patch(this.tick, { value: String(sim.tick) });
    this.tick.dataset.tick = String(sim.tick);
    const place = target === undefined ? clockOf(sim.tick, 2) : `seeking ${target}…`;
    patch(this.clock, { textContent: `/\u00a0${tape.end}\u00a0·\u00a0${place}` });
    patch(this.speed, { value: String(speed) });
    patch(this.loop, {
      ariaPressed: String(Boolean(loop)),
      disabled: !loop && sim.tick <= tape.start,
    });
  }

  /** New ticks that are stepped or slowed are a change, which the original must be spared. */
  private branchAtEnd(): void {
    const { sim, tape, isLive, loop } = this.host.run;
    const isAtEnd = isLive && !loop && sim.tick >= tape.end;
    if (isAtEnd && sim.status().phase === 'playing') this.host.branch?.();
  }

  private toggleLoop(): void {
    const { run } = this.host;
    const { loop, sim, tape } = run;
    if (loop) {
      run.loop = undefined;
      this.goTo(loop.to);
      return;
    }
    const from = Math.max(tape.start, sim.tick - Number(this.seconds.value) * TICKS_PER_SECOND);
    run.loop = { from, to: sim.tick };
    run.seek(sim.tick);
    run.isPaused = false;
  }
}
