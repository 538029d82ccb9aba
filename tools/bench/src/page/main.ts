import { playRecordedRun } from '../workloads/games/recorded-runs';
import type { Proof, Trial } from '../workloads/trial';
import { type Case, createTrial } from './trials';

/** The clock moves in steps of 5 µs, so quicker ticks than this are timed several together. */
const SHORTEST_SAMPLE_MS = 0.25;

let trial: Trial;
let ticksPerSample = 1;

function run(ticks: number): void {
  for (let i = 0; i < ticks; i++) {
    trial.tick();
    trial.rest?.();
  }
}

/** Ticks for about `duration` ms, once at least, and gives the time of each tick. */
function time(duration: number): number[] {
  const samples: number[] = [];
  const end = performance.now() + duration;
  do {
    const start = performance.now();
    for (let i = 0; i < ticksPerSample; i++) trial.tick();
    const elapsed = performance.now() - start;
    samples.push(elapsed / ticksPerSample);
    if (trial.rest) trial.rest();
    else if (elapsed < SHORTEST_SAMPLE_MS) ticksPerSample++;
  } while (performance.now() < end);
  return samples;
}

const bench = {
  run,
  time,
  playRecordedRun,

  /** Sets a case up, and gives its proof after `ticks` ticks. */
  async start(chosen: Case, ticks: number): Promise<Proof> {
    trial = await createTrial(chosen);
    run(ticks - 1);
    // With no rest after it, a WebGL picture is still there to be read.
    trial.tick();
    return trial.proof();
  },

  /** Gives the number of samples that it took. */
  warmUp(duration: number): number {
    trial.setWarmingUp?.(true);
    const { length } = time(duration);
    trial.setWarmingUp?.(false);
    return length;
  },
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

window.bench = bench;
