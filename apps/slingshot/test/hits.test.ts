import { Velocity } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import { expect, test } from 'vitest';
import { block, enemy, hurl, lives, range } from './range';

test('a direct hit breaks any block, and the heavier it is the more it slows the star', () => {
  const speeds = Object.entries({ ice: 50, wood: 100, stone: 150 }).map(([material, points]) => {
    const sim = range();
    const target = block(sim, material, 600);
    const star = hurl(sim, 'basic', 540, 36, { x: 800 });
    stepFor(sim, 4);
    expect([lives(sim, target), sim.status().score]).toEqual([false, points]);
    return sim.world.get(star, Velocity).x;
  });
  expect(speeds.map(Math.round)).toEqual([688, 544, 96]);
});

test('a star that has nearly stopped only nudges a block', () => {
  const sim = range();
  const target = block(sim, 'ice', 600);
  hurl(sim, 'basic', 558, 17, { x: 70 });
  stepFor(sim, seconds(1));
  expect(lives(sim, target)).toBe(true);
});

test('a direct hit kills an unshielded enemy, for 1,000 points', () => {
  const sim = range();
  const target = enemy(sim, 600);
  hurl(sim, 'basic', 540, 30, { x: 300 });
  stepFor(sim, 10);
  expect([lives(sim, target), sim.status().score]).toEqual([false, 1000]);
});

test.each([
  [4, true],
  [80, false],
])('after a block drops %i units onto it, an enemy lives: %s', (drop, survives) => {
  const sim = range();
  const target = enemy(sim, 600);
  block(sim, 'wood', 600, 48 + drop);
  stepFor(sim, seconds(1));
  expect(lives(sim, target)).toBe(survives);
});

test.each([
  [40, true],
  [120, false],
])('after a fall of %i units, an enemy lives: %s', (drop, survives) => {
  const sim = range();
  const target = enemy(sim, 600, drop);
  stepFor(sim, seconds(1));
  expect(lives(sim, target)).toBe(survives);
});

test('ice shatters in a fall that wood survives', () => {
  const sim = range();
  const dropped = [block(sim, 'ice', 500, 150), block(sim, 'wood', 700, 150)];
  stepFor(sim, seconds(1));
  expect(dropped.map((ref) => lives(sim, ref))).toEqual([false, true]);
});

test('an enemy that is knocked out of the level is dead, shield or not', () => {
  const sim = range();
  const target = enemy(sim, 1330, 0, 3);
  sim.world.add(sim.world.deref(target), Velocity({ x: 300 }));
  stepFor(sim, seconds(1));
  expect(lives(sim, target)).toBe(false);
});
