import { Health, Position, Velocity } from '@playhead/core';
import { seconds, stepFor, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { InFlight, Projectile } from '../src/sim/components';
import { Boulder } from '../src/sim/prefabs';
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

const WEIGHTLESS = { tuning: { gravity: 0 } };

test('a star that has nearly stopped only nudges an enemy', () => {
  const sim = range(1, WEIGHTLESS);
  const target = enemy(sim, 600, 200);
  const star = hurl(sim, 'basic', 557, 224, { x: 40 });
  stepFor(sim, 10);
  expect([sim.world.get(star, Projectile).hasHit, lives(sim, target)]).toEqual([true, true]);
});

test('a star flies on through an enemy that it kills, and is slowed more by a shield', () => {
  const [bare, shielded] = [0, 1].map((shield) => {
    const sim = range(1, WEIGHTLESS);
    enemy(sim, 600, 200, shield);
    const star = hurl(sim, 'basic', 540, 224, { x: 500 });
    stepFor(sim, 6);
    return sim.world.get(star, Velocity).x;
  });
  expect(bare).toBeCloseTo(400);
  expect(shielded).toBeLessThan(380);
});

test('a boulder keeps most of its speed through stone', () => {
  const sim = range(1, WEIGHTLESS);
  const target = block(sim, 'stone', 600, 200);
  const boulder = sim.world.spawn(Boulder, Position({ x: 600, y: -320 }), Velocity({ y: 500 }));
  stepUntil(sim, () => !lives(sim, target), { within: 10 });
  expect(sim.world.get(boulder, Velocity).y).toBeCloseTo(400);
});

test('two stars that strike a shield together count as one blow', () => {
  const sim = range(1, WEIGHTLESS);
  const target = enemy(sim, 600, 200, 2);
  hurl(sim, 'basic', 540, 224, { x: 500 });
  hurl(sim, 'basic', 660, 224, { x: -500 });
  stepFor(sim, 6);
  expect(sim.world.get(sim.world.deref(target), Health).current).toBe(2);
});

test('stars pass through each other', () => {
  const sim = range(1, WEIGHTLESS);
  const star = hurl(sim, 'basic', 560, 200, { x: 500 });
  hurl(sim, 'basic', 600, 200);
  stepFor(sim, 10);
  expect(sim.world.get(star, Velocity).x).toBeCloseTo(500);
});

test('a star that has hit only a block is still in flight', () => {
  const sim = range(1, WEIGHTLESS);
  const target = block(sim, 'wood', 600, 200);
  const star = hurl(sim, 'basic', 540, 222, { x: 500 });
  stepFor(sim, 6);
  expect([lives(sim, target), sim.world.has(star, InFlight)]).toEqual([false, true]);
});

test('a star rolls to a stop, and is gone 2.5 seconds after it lands', () => {
  const sim = range();
  const star = hurl(sim, 'basic', 400, 20, { x: 200 });
  stepUntil(sim, () => !sim.world.has(star, InFlight));
  stepFor(sim, seconds(2.4));
  expect(Math.abs(sim.world.get(star, Velocity).x)).toBeLessThan(5);
  expect(stepUntil(sim, () => sim.status().projectiles === 0)).toBe(seconds(0.1));
});

test.each([
  ['basic', -80, 0],
  ['basic', -60, 1],
  ['basic', 1340, 1],
  ['basic', 1360, 0],
  ['homing', 1360, 1],
])(
  'only a homing star may come back from beyond a side: a %s one at %i leaves %i',
  (kind, x, left) => {
    const sim = range();
    hurl(sim, kind, x, 400);
    sim.step();
    expect(sim.status().projectiles).toBe(left);
  },
);

test('a block that is knocked out of the level scores', () => {
  const sim = range();
  block(sim, 'wood', 1360);
  sim.step();
  expect(sim.status().score).toBe(100);
});
