import { createBot, game } from '@playhead/asteroids';
import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';

const HALF_AN_HOUR = 30 * 60 * 60;

test.each([1, 2, 3, 4])('bots in %i ships win all twenty waves of Asteroids', (players) => {
  const sim = createSim(game, { seed: 1, players });
  const bots = Array.from({ length: players }, (_, player) => createBot(player));
  while (sim.status().phase === 'playing' && sim.tick < HALF_AN_HOUR) {
    sim.step(bots.map((bot) => bot(sim)));
  }
  expect(sim.status()).toMatchObject({ phase: 'won', wave: 20 });
});
