import { createBot, game } from '@playhead/bacteria';
import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';

const LEVELS = Array.from({ length: game.options.level.max }, (_, index) => index + 1);

function play(level, players, seed) {
  const sim = createSim(game, { seed, players, options: { level } });
  const bots = Array.from({ length: players }, (_, player) => createBot(player));
  while (sim.status().phase === 'playing') sim.step(bots.map((bot) => bot(sim)));
  return sim.status();
}

test.each(LEVELS)(
  'the bot wins level %i on each of three seeds, and earns three stars',
  (level) => {
    const results = [1, 2, 3].map((seed) => play(level, 1, seed));
    expect(results.map(({ phase }) => phase)).toEqual(['won', 'won', 'won']);
    expect(Math.max(...results.map(({ score }) => score))).toBeGreaterThanOrEqual(
      results[0].starScores[1],
    );
  },
);

// Rival bots gamble against each other, so now and then they lose the dish.
test.each([2, 3, 4])('%i rival bots clear every level in two tries at most', (players) => {
  const isCleared = (level) => [1, 2].some((seed) => play(level, players, seed).phase === 'won');
  expect(LEVELS.filter((level) => !isCleared(level))).toEqual([]);
});
