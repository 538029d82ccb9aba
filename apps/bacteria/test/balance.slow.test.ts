import { expect, test } from 'vitest';
import { createBot } from '../src';
import { LEVELS } from '../src/sim/levels';
import { DEGREE } from './dish';
import { measure, players } from './players';

test('the bot, held to one injection each 0.6 s, wins level 1 on at least 95 of 100 seeds', () => {
  let shortestGap = Number.POSITIVE_INFINITY;
  const watchedBot = () => {
    const bot = createBot();
    let last = Number.NEGATIVE_INFINITY;
    return (sim) => {
      const input = bot(sim);
      if (input.inject) {
        shortestGap = Math.min(shortestGap, sim.tick - last);
        last = sim.tick;
      }
      return input;
    };
  };
  expect(measure(watchedBot).wins).toBeGreaterThanOrEqual(95);
  expect(shortestGap).toBe(36);
});

// tools/e2e/sweeps/bacteria-levels.test.ts plays every level, on more seeds.
test('the bot can win the last level with three stars', () => {
  const { wins, best } = measure(players.bot, { seeds: 1, level: 20 });
  expect(wins).toBe(1);
  expect(best).toBeGreaterThanOrEqual(LEVELS[19].stars[1]);
});

test('doing nothing always loses', () => {
  expect(measure(players.idle, { seeds: 30 }).wins).toBe(0);
});

test('one injection alone loses on most seeds, whenever it comes', () => {
  const once = (seed) => (sim) => {
    if (sim.tick !== (seed % 6) * 90) return {};
    const [{ x, y }] = sim.status().colonies;
    return { aim: { x, y }, inject: true };
  };
  expect(measure(once, { seeds: 30 }).wins).toBeLessThan(3);
});

test('waiting is a gamble: patience beats haste, and greed pays more but sometimes loses', () => {
  const [hasty, patient, greedy] = [players.hasty, players.patient, players.greedy].map((player) =>
    measure(player, { seeds: 40, tuning: { colony: { growth: 1.72 * DEGREE } } }),
  );
  expect(patient.wins).toBe(40);
  expect(patient.meanWinningScore).toBeGreaterThan(2.5 * hasty.meanWinningScore);
  expect(greedy.meanWinningScore).toBeGreaterThan(1.1 * patient.meanWinningScore);
  expect(greedy.wins).toBeLessThan(39);
  expect(greedy.wins).toBeGreaterThan(20);
});
