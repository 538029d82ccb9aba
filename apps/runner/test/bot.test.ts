import { createSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Cheating } from '../src/sim/components';

test('the bot survives three minutes on the median of 20 seeds, scoring, and without cheats', () => {
  let survivors = 0;
  // Eleven survivors settle the median.
  for (let seed = 1; seed <= 20 && survivors < 11; seed++) {
    const sim = createSim(game, { seed });
    stepFor(sim, seconds(180), createBot());
    expect(sim.world.resource(Cheating).hasCheated).toBe(false);
    if (sim.status().phase === 'playing' && sim.status().score > 50) survivors++;
  }
  expect(survivors).toBe(11);
});
