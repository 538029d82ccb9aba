import { createSim, Position, scoreRun } from '@playhead/core';
import { arrange, expectDeterministic, seconds, stepFor, stepUntil } from '@playhead/testing';
import { createTimeline } from '@playhead/timeline';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { BombPrefab } from '../src/sim/prefabs';
import { Tuning } from '../src/sim/tuning';

const { ship } = Tuning.defaults;

test('two bombs at once cost one shield', () => {
  const sim = arrange(game, (world) => {
    world.spawn(BombPrefab, Position({ y: ship.y }));
    world.spawn(BombPrefab, Position({ y: ship.y }));
  });
  stepFor(sim, 1);
  expect(sim.status().shields).toBe(ship.shields - 1);
});

test('a ship that stands still is lost', () => {
  const sim = createSim(game, { seed: 1 });
  stepFor(sim, seconds(30));
  expect(sim.status().phase).toBe('lost');
});

test('the bot clears the first wave', () => {
  const sim = createSim(game, { seed: 1 });
  stepUntil(sim, () => sim.status().wave === 2, { player: createBot() });
  expect(sim.status().score).toBeGreaterThan(0);
});

test('a lost run can be rewound, and counts on a leaderboard once it is over', () => {
  const sim = createSim(game, { seed: 1, record: true });
  const timeline = createTimeline(sim);
  while (sim.status().phase === 'playing') timeline.record({});
  expect(scoreRun(game, sim.replay()).counts).toBe(true);

  timeline.seek(timeline.end - 1);
  expect(sim.status().phase).toBe('playing');
  expect(scoreRun(game, sim.replay()).counts).toBe(false);
});

test('the same inputs give the same run', () =>
  expectDeterministic(game, { seeds: 1, ticks: seconds(5) }));
