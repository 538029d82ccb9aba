import { Collider, createSim, Position } from '@playhead/core';
import { seconds, stepFor, tap } from '@playhead/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Obstacle, Orb, Row } from '../src/sim/components';
import { distanceOf, sphereOf } from '../src/sim/course';
import { onEmptyRoad } from './empty-road';

/** Drives an invincible sphere, and lists each row with the ticks at which it came level and was clear. */
function survey(seed, speed, time) {
  const sim = createSim(game, { seed, tuning: { speed } });
  const { world } = sim;
  const rows = new Map();
  const reach = world.get(sphereOf(world), Collider).radius + 0.65;
  while (sim.tick < seconds(time)) {
    for (const row of world.query(Row)) {
      if (rows.has(world.ref(row))) continue;
      const kind = world.has(row, Orb) ? world.get(row, Orb).gives : world.get(row, Obstacle).lanes;
      rows.set(world.ref(row), {
        kind,
        distance: distanceOf(world, row),
        x: world.get(row, Position).x,
      });
    }
    const travelled = distanceOf(world, sphereOf(world));
    for (const row of rows.values()) {
      if (travelled >= row.distance - reach) row.reached ??= sim.tick;
      if (travelled >= row.distance + reach) row.cleared ??= sim.tick;
    }
    sim.step({ invincible: true });
  }
  return [...rows.values()].sort((one, other) => one.distance - other.distance);
}

/** The ticks that it takes, as played, to jump, land, and only then cross two lanes. */
function ticksToLandAndCross() {
  const sim = onEmptyRoad({ lane: 0 });
  sim.step({ jump: true });
  while (sim.status().airborne) sim.step();
  tap(sim, { right: true });
  tap(sim, { right: true });
  while (sim.world.get(sphereOf(sim.world), Position).x < 2.39) sim.step();
  return sim.tick;
}

test('at any speed, steady or rising, the road is fair', () => {
  const needed = ticksToLandAndCross();
  const speeds = fc
    .tuple(
      fc.integer({ min: 5, max: 90 }),
      fc.integer({ min: 0, max: 60 }),
      fc.constantFrom(0.13, 1, 8),
    )
    .map(([start, more, acceleration]) => ({ start, max: start + more, acceleration }));
  const examples = [
    [1, { start: 18, max: 38, acceleration: 0.13 }],
    [2, { start: 38, max: 38, acceleration: 0.13 }],
  ];
  fc.assert(
    fc.property(fc.nat(), speeds, (seed, speed) => {
      const rows = survey(seed, speed, 30);
      const met = rows.filter(({ reached }) => reached !== undefined);
      expect(met.length).toBeGreaterThan(12);
      expect(met[0].reached).toBeGreaterThan(seconds(3));
      for (let i = 1; i < met.length; i++) {
        expect(met[i].reached - met[i - 1].cleared).toBeGreaterThanOrEqual(needed);
      }
      const wallsAndAbility = rows.filter(({ kind }) => kind === 3 || kind === 'ability');
      expect(wallsAndAbility.map(({ kind }) => kind).join()).not.toContain('3,3');
    }),
    { seed: 1, numRuns: 30, examples },
  );
});

test('rows hold one thing each, of every kind and in every place, with more ability orbs than walls', () => {
  const rows = survey(5, {}, 240);
  const count = (wanted) => rows.filter(({ kind }) => kind === wanted).length;
  expect(new Set(rows.map(({ distance }) => distance)).size).toBe(rows.length);
  const places = [...rows, ...survey(6, {}, 240)].map(({ kind, x }) => `${kind} at ${x}`);
  expect(new Set(places).size).toBe(3 + 2 + 1 + 3 + 3);
  expect(count('ability')).toBeGreaterThan(1.5 * count(3));
});

test('each seed has a road of its own', () => {
  expect(survey(1, {}, 1)).toEqual(survey(1, {}, 1));
  expect(survey(1, {}, 1)).not.toEqual(survey(2, {}, 1));
});

test('rows left behind go back to their pools', () => {
  const sim = createSim(game);
  stepFor(sim, seconds(60), { invincible: true });
  const { distance } = sim.status();
  expect(sim.world.query(Row).filter((row) => distanceOf(sim.world, row) < distance - 15)).toEqual(
    [],
  );
  expect(Math.max(...sim.world.query(Row))).toBeLessThanOrEqual(1 + 14 + 8);
});
