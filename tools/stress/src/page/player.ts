import { createSim, type Game, type Sim, TICKS_PER_SECOND } from '@playhead/core';
import type { Renderer } from '@playhead/render';
import { History } from '../sim/history';
import type { Gauge } from './gauge';

/** On a machine that can't keep up, time slows down and the page stays alive. */
const MOST_TICKS_PER_FRAME = 2;
/** In milliseconds: a longer seek is spread over frames. */
const SEEK_BUDGET = 30;
const REWIND_SPEED = 2;

/** Moves one run forwards, backwards, or to a chosen tick. */
export class Player {
  readonly sim: Sim;
  readonly history: History;
  mode: 'playing' | 'paused' | 'rewinding' = 'playing';
  /** Where the run should be, in ticks. The sim follows it. */
  position = 0;

  constructor(
    game: Game,
    private readonly renderer: Renderer,
    private readonly ticks: Gauge,
  ) {
    this.sim = createSim(game);
    this.history = new History(this.sim);
    renderer.show(this.sim.world);
  }

  /** How far through the last tick the picture should be. */
  get alpha(): number {
    return this.mode === 'playing' ? this.position % 1 : 1;
  }

  setMode(mode: Player['mode'], position = this.sim.tick): void {
    this.mode = mode;
    this.position = position;
  }

  advance(seconds: number): void {
    const { sim, history } = this;
    const before = sim.tick;
    if (this.mode === 'playing') {
      this.position += Math.min(seconds * TICKS_PER_SECOND, MOST_TICKS_PER_FRAME);
      while (sim.tick + 1 <= this.position) {
        this.step();
        this.renderer.afterTick();
      }
      return;
    }
    if (this.mode === 'rewinding') {
      const wanted = this.position - REWIND_SPEED * seconds * TICKS_PER_SECOND;
      this.position = Math.max(history.start, wanted);
      // From snapshot to snapshot, which costs no ticks.
      history.approach(this.position);
      if (this.position === history.start) this.setMode('paused');
    } else {
      history.approach(this.position);
      const deadline = performance.now() + SEEK_BUDGET;
      while (sim.tick < this.position && performance.now() < deadline) this.step();
    }
    if (sim.tick !== before) this.renderer.show(sim.world);
  }

  private step(): void {
    this.ticks.time(() => this.sim.step());
    this.history.note();
  }
}
