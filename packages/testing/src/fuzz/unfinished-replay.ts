import { createSim, type Game, type SimOptions } from '@playhead/core';
import type { Inputs } from './trial';

/**
 * The replay of a run whose last tick never ends, or whose setup doesn't where there are no inputs.
 * That step is recorded, but not run.
 */
export function unfinishedReplay(game: Game, start: SimOptions, inputs: Inputs): string {
  const recorded = { ...start, record: true };
  if (inputs.length === 0) {
    const status: Game['status'] = () => ({ phase: 'playing', score: 0 });
    const bare = { ...game, plugins: [], setup: undefined, systems: {}, status };
    return createSim(bare, recorded).replay();
  }
  const sim = createSim(game, recorded);
  for (const input of inputs.slice(0, -1)) sim.step(input);
  let isStopped = false;
  sim.probe = () => {
    isStopped = true;
    throw new Error('Stopped before the first system');
  };
  try {
    sim.step(inputs.at(-1));
  } catch (error) {
    if (!isStopped) throw error;
  }
  return sim.replay();
}
