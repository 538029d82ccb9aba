import type { Plugin, Systems } from '../../kernel/schedule/schedule';
import type { World } from '../../kernel/world/world';
import { defineGame } from './game';
import { createSim } from './simulation';

/** A world with no game round it. */
export interface BareWorld extends World {
  /** Runs one tick, or several. */
  step(ticks?: number): void;
}

/** Makes a world that runs the given plugins and systems, with no actions, tuning or status. */
export function createWorld(
  config: { plugins?: readonly Plugin[]; systems?: Systems; seed?: number; capacity?: number } = {},
): BareWorld {
  const { seed, plugins = [], systems = {}, capacity } = config;
  const sim = createSim(defineGame({ id: 'world', plugins, systems, capacity }), { seed });
  return Object.assign(sim.world, {
    step(ticks = 1): void {
      for (let i = 0; i < ticks; i++) sim.step();
    },
  });
}
