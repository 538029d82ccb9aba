import { createSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Cheating } from '../src/sim/components';
import { createPerson, PEOPLE } from './person';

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

test('a beginner, with slow reactions and poor timing, usually gets to the second district', () => {
  const distances = [1, 2, 3, 4, 5].map((seed) => {
    const sim = createSim(game, { seed });
    const person = createPerson(PEOPLE.beginner, seed);
    while (sim.tick < seconds(70) && sim.status().phase === 'playing') sim.step(person(sim));
    return sim.status().distance;
  });
  expect(distances.filter((metres) => metres > 1500).length).toBeGreaterThanOrEqual(3);
});
