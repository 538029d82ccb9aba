import { createSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('the bot scores 5,000 or more on the median of 20 seeds, in its first minute', () => {
  const scores = Array.from({ length: 20 }, (_, seed) => {
    const sim = createSim(game, { seed });
    stepFor(sim, seconds(60), createBot());
    return sim.status().score;
  }).sort((a, b) => a - b);
  expect(scores[9]).toBeGreaterThanOrEqual(5000);
});
