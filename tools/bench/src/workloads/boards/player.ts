// Asteroids in a process of its own. Given a seed, it answers with a finished run's replay. Given a
// replay, it answers with whether bare `verifyReplay` finds that it holds.

import { createSim, verifyReplay } from '@playhead/core';
import { createBot, game } from '../../../../../apps/asteroids/src/index';

/** After a minute the bot lets go of everything but the thrust, so that the run soon ends. */
const BOT_TICKS = 3600;
const MOST_TICKS = 20 * BOT_TICKS;

function record(seed: number): string {
  const sim = createSim(game, { seed, record: true });
  const bot = createBot();
  while (sim.status().phase === 'playing' && sim.tick < MOST_TICKS) {
    sim.step(sim.tick < BOT_TICKS ? bot(sim) : { thrust: true });
  }
  return sim.replay();
}

process.on('message', (asked: number | string) =>
  process.send?.(typeof asked === 'number' ? record(asked) : verifyReplay(game, asked).ok),
);
process.send?.('ready');
