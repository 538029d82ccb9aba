import { createSim } from '@playhead/core';
import { expectDeterministic, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('the pyramid stands until it is hit', () => {
  const sim = createSim(game, { seed: 1 });
  stepFor(sim, seconds(5));
  expect(sim.status()).toMatchObject({ phase: 'playing', score: 0 });
});

test('missing with the last ball loses', () => {
  const sim = createSim(game, { seed: 1, tuning: { cannon: { balls: 1 } } });
  tap(sim, { aim: { x: -400, y: 0 }, fire: true });
  stepFor(sim, seconds(5));
  expect(sim.status()).toMatchObject({ phase: 'lost', balls: 0 });
});

test('the bot clears the island', () => {
  const sim = createSim(game, { seed: 1 });
  stepUntil(sim, () => sim.status().phase !== 'playing', { player: createBot() });
  expect(sim.status()).toMatchObject({ phase: 'won', blocks: 0 });
});

test('the same inputs give the same run', () =>
  expectDeterministic(game, { seeds: 1, ticks: seconds(3) }));
