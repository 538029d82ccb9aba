import type { Input, Snapshot } from '@playhead/core';
import type { Proof, Trial } from '../trial';
import type { Scene } from './scenes';

const TICKS = 8;

/** A restore, eight ticks and a snapshot; or the same eight ticks alone, in a sim that is warm. */
export function createTrial({ sim, busyTick, bot }: Scene, isRollback: boolean): Trial {
  function playOn(ticks: number): Input[] {
    return Array.from({ length: ticks }, () => {
      const input = structuredClone(bot(sim));
      sim.step(input);
      return input;
    });
  }
  function replay(inputs: readonly Input[]): void {
    for (const input of inputs) sim.step(input);
  }
  playOn(busyTick - TICKS);
  const earlier = sim.snapshot();
  const leadIn = playOn(TICKS);
  const start = sim.snapshot();
  const inputs = playOn(TICKS);
  let end: Snapshot = sim.snapshot();

  /** Leaves the sim at `start`, having paid for all that the restore left to do. */
  function warmUp(): void {
    sim.restore(earlier);
    replay(leadIn);
  }
  function proof(): Proof {
    if (isRollback) sim.restore(end);
    return { hash: Number.parseInt(sim.hash().slice(0, 12), 16) };
  }
  if (!isRollback) {
    warmUp();
    return { tick: () => replay(inputs), rest: warmUp, proof };
  }
  return {
    tick(): void {
      sim.restore(start);
      replay(inputs);
      end = sim.snapshot();
    },
    proof,
  };
}
