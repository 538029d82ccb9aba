import { createSim } from '@playhead/core';
import { seconds, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test.each([1, 2])('the bot gets from level 1 to level 4 within ten minutes, on seed %i', (seed) => {
  const sim = createSim(game, { seed });
  const isDone = () => sim.status().level === 4 || sim.status().phase === 'lost';
  stepUntil(sim, isDone, { player: createBot(), within: seconds(600) });
  expect(sim.status()).toMatchObject({ level: 4, phase: 'playing' });
});
