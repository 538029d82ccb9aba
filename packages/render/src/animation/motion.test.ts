import { createWorld, health, Safe } from '@playhead/core';
import { expect, test } from 'vitest';
import { blinkAlpha } from './blink';
import { damp } from './damp';
import { motion, sway } from './motion';

test.each([30, 144])('damping covers the same way in a second at %i frames a second', (rate) => {
  let value = 10;
  for (let frame = 0; frame < rate; frame++) value = damp(value, 4, 2, 1 / rate);
  expect(value).toBeCloseTo(4 + 6 / Math.E ** 2, 9);
});

test('a safe entity blinks under three times a second, and then stays solid', () => {
  const world = createWorld({ plugins: [health()] });
  const entity = world.spawn(Safe({ seconds: 2 }));
  const alphas = Array.from({ length: 180 }, () => {
    world.step();
    return blinkAlpha(world, entity);
  });
  expect(alphas.filter((alpha, i) => alpha < (alphas[i - 1] ?? 1))).toHaveLength(5);
  expect(new Set(alphas.slice(120))).toEqual(new Set([1]));
});

test('decoration moves as asked, and rests under reduced motion', () => {
  const amounts = (stage) => [motion(stage, 3), sway(stage, 2, Math.PI / 2)];
  expect(amounts({ reducedMotion: false })).toEqual([3, 2]);
  expect(amounts({ reducedMotion: true })).toEqual([0, 0]);
});
