import { createSim } from '@playhead/core';
import { expectDeterministic, seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('the bot catches sparks until the time is up', () => {
  const sim = createSim(game, { seed: 1 });
  stepFor(sim, seconds(20), createBot());
  expect(sim.status()).toMatchObject({ phase: 'lost', seconds: 0 });
  expect(sim.status().score).toBeGreaterThan(10);
});

test('the same inputs give the same run', () =>
  expectDeterministic(game, { seeds: 1, ticks: seconds(5) }));
