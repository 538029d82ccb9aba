import { createSim, Position, teleport } from '@playhead/core';
import {
  arrange,
  expectDeterministic,
  seconds,
  stepFor,
  stepUntil,
  theOnly,
} from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Hero, Slime } from '../src/sim/components';
import { Tuning } from '../src/sim/tuning';

const { hero, slime } = Tuning.defaults;

test('landing on a slime squashes it', () => {
  const sim = arrange(game, (world) => {
    const { x, y } = world.get(world.query(Slime)[0], Position);
    teleport(world, theOnly(world, Hero), { x, y: y - 16 });
  });
  stepFor(sim, seconds(0.2));
  expect(sim.status()).toMatchObject({ score: slime.points, hearts: hero.hearts });
});

test('a fall costs one heart', () => {
  const sim = arrange(game, (world) => teleport(world, theOnly(world, Hero), { x: 0, y: 1000 }));
  stepFor(sim, seconds(3));
  expect(sim.status().hearts).toBe(hero.hearts - 1);
});

test('the bot reaches the flag', () => {
  const sim = createSim(game, { seed: 1 });
  stepUntil(sim, () => sim.status().phase !== 'playing', { player: createBot() });
  expect(sim.status().phase).toBe('won');
});

test('the same inputs give the same run', () =>
  expectDeterministic(game, { seeds: 1, ticks: seconds(5) }));
