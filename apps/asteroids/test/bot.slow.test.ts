import { createSim } from '@playhead/core';
import { seconds, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { createPerson, PEOPLE } from './person';

test('the bot scores 5,000 or more on the median of 20 seeds, in its first minute', () => {
  const scores = Array.from({ length: 20 }, (_, seed) => {
    const sim = createSim(game, { seed });
    // A score never falls, so the rest of the minute can't change the answer.
    stepUntil(sim, () => sim.status().score >= 5000 || sim.tick === seconds(60), {
      player: createBot(),
      within: seconds(61),
    });
    return sim.status().score;
  }).sort((a, b) => a - b);
  expect(scores[9]).toBeGreaterThanOrEqual(5000);
});

test("a player with a person's reactions and aim beats the first boss more often than not", () => {
  const wins = [1, 2, 3, 4, 5].filter((seed) => {
    const sim = createSim(game, { seed, options: { level: 5 } });
    stepUntil(sim, () => sim.status().wave === 6 || sim.status().phase === 'lost', {
      player: createPerson(0, { seed, ...PEOPLE.regular }),
      within: seconds(180),
    });
    return sim.status().wave === 6;
  });
  expect(wins.length).toBeGreaterThanOrEqual(3);
});
