import { createSim, Position, vector } from '@playhead/core';
import { expect, test } from 'vitest';
import { cartGame } from '../../test/planted-bugs';
import { createRandomBot } from '../index';

function inputsOf(seed) {
  const sim = createSim(cartGame());
  sim.world.store(Position).y[1] = 50_000;
  const player = createRandomBot(sim.game, seed);
  return Array.from({ length: 20_000 }, () => player(sim));
}

test('a seed decides the inputs', () => {
  const text = (seed) => JSON.stringify(inputsOf(seed));
  expect(new Set([1, 1, 2].map(text)).size).toBe(2);
});

test('it taps and holds, leans both ways and part way, and aims at things however far', () => {
  const inputs = inputsOf(1);
  const presses = inputs.map(({ fire }) => Number(fire)).join('');
  expect([presses.includes('010'), presses.includes('1'.repeat(50))]).toEqual([true, true]);
  expect([...new Set(inputs.map(({ move }) => move))]).toEqual(expect.arrayContaining([-1, 0, 1]));
  expect(inputs.some(({ move }) => !Number.isInteger(move))).toBe(true);
  expect(inputs.some(({ aim }) => Math.hypot(aim.x, aim.y - 50_000) < 5)).toBe(true);
});

test('it pushes a vector every way, in full and in part, and lets it rest', () => {
  const player = createRandomBot({ actions: { move: vector() } });
  const pushes = Array.from({ length: 20_000 }, () => player().move);
  const quarters = new Set(pushes.map(({ x, y }) => `${x > 0} ${y > 0}`));
  const lengths = new Set(pushes.map(({ x, y }) => Math.round(2 * Math.hypot(x, y)) / 2));
  expect([quarters.size, [...lengths].sort()]).toEqual([4, [0, 0.5, 1]]);
});
