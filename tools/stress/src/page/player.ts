import { createSim, type Game, type Sim, TICKS_PER_SECOND } from '@playhead/core';
import type { Renderer } from '@playhead/render';
import { createTimeline, type Timeline } from '@playhead/timeline';
import type { Gauge } from './gauge';

/** On a machine that can't keep up, time slows down and the page stays alive. */
const MOST_TICKS_PER_FRAME = 2;
/** In milliseconds: a longer seek is spread over frames. */
const SEEK_BUDGET = 30;
const REWIND_SPEED = 2;
const KEPT_TICKS = 10 * TICKS_PER_SECOND;
const MAX_BYTES = 128 * 1024 * 1024;

/** The last ten seconds, with snapshots as close as memory allows, since Rewind shows only those. */
function keepHistory(sim: Sim): Timeline {
  const interval = Math.ceil((KEPT_TICKS * sim.snapshot().bytes) / MAX_BYTES);
  return createTimeline(sim, { maxTicks: KEPT_TICKS, maxBytes: MAX_BYTES, interval });
}

/** Moves one run forwards, backwards, or to a chosen tick. */
export class Player {
  readonly sim: Sim;
  readonly timeline: Timeline;
  mode: 'playing' | 'paused' | 'rewinding' = 'playing';
  /** Where the run should be, in ticks. The sim follows it. */
  position = 0;

  constructor(
    game: Game,
    private readonly renderer: Renderer,
    private readonly ticks: Gauge,
  ) {
    this.sim = createSim(game);
    this.timeline = keepHistory(this.sim);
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
    const { sim, timeline } = this;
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
      this.position = Math.max(timeline.start, wanted);
      // From snapshot to snapshot, which costs no ticks.
      timeline.rewind(this.position);
      if (this.position === timeline.start) this.setMode('paused');
    } else {
      const deadline = performance.now() + SEEK_BUDGET;
      timeline.seek(this.position, () => performance.now() > deadline);
    }
    if (sim.tick !== before) this.renderer.show(sim.world);
  }

  private step(): void {
    const { sim, timeline } = this;
    this.ticks.time(() => (sim.tick < timeline.end ? timeline.step() : timeline.record()));
  }
}
