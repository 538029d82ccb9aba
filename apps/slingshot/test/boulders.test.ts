import { Position } from '@playhead/core';
import { massOf } from '@playhead/physics';
import { collectEvents, seconds, stepFor, tap, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { Projectile } from '../src/sim/components';
import { BoulderDropped } from '../src/sim/events';
import { Round } from '../src/sim/round';
import { block, enemy, hurl, lives, range } from './range';

test('a boulder falls at a random place, is heavy, kills, costs no ammo and marks the run', () => {
  const places = [1, 2, 3].map((seed) => {
    const sim = range(1, { seed });
    const { world } = sim;
    tap(sim, { boulder: true });
    const boulder = theOnly(world, Projectile);
    const { x } = world.get(boulder, Position);
    const targets = [enemy(sim, x), block(sim, 'stone', x, 48)];
    expect(massOf(world, boulder)).toBeGreaterThan(10 * massOf(world, hurl(sim, 'basic', 99, 99)));
    stepFor(sim, seconds(2));
    expect(targets.map((ref) => lives(sim, ref))).toEqual([false, false]);
    expect(sim.status().usedBoulder).toBe(true);
    expect(world.resource(Round).ammo).toHaveLength(5);
    return x;
  });
  expect(new Set(places).size).toBe(3);
});

test('however fast boulders are dropped, there are eight at most', () => {
  const sim = range();
  for (let i = 0; i < 20; i++) tap(sim, { boulder: true });
  expect(sim.status().projectiles).toBe(8);
});

test('a ninth boulder takes the place of the oldest, and not of a star', () => {
  const sim = range(1, { tuning: { gravity: 0 } });
  const { world } = sim;
  const star = world.ref(hurl(sim, 'basic', 300, 300));
  const boulders = Array.from({ length: 12 }, () => {
    sim.step();
    sim.step({ boulder: true });
    const { age } = world.store(Projectile);
    return world.ref(world.query(Projectile).reduce((a, b) => (age[b] < age[a] ? b : a)));
  });
  expect([star, ...boulders].filter((ref) => !lives(sim, ref))).toEqual(boulders.slice(0, 4));
});

test('boulders fall all over the play area, clear of the sling and inside the far side', () => {
  const sim = range(1, { tuning: { boulder: { most: 1 } } });
  const drops = collectEvents(sim, BoulderDropped);
  for (let i = 0; i < 60; i++) tap(sim, { boulder: true });
  const places = drops.map(({ at }) => at.x);
  expect(Math.min(...places)).toSatisfy((x) => x >= 456 && x < 520);
  expect(Math.max(...places)).toSatisfy((x) => x > 1160 && x <= 1224);
});
