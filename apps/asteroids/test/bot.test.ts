import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('the bot scores 5,000 or more on the median of 20 seeds', () => {
  const scores = Array.from({ length: 20 }, (_, seed) => {
    const sim = createSim(game, { seed });
    const bot = createBot();
    while (sim.world.time < 60) sim.step(bot(sim));
    return sim.status().score;
  }).sort((a, b) => a - b);
  expect(scores[9]).toBeGreaterThanOrEqual(5000);
});
