import { Collider, createSim, Position } from '@playhead/core';
import { seconds, stepFor, tap } from '@playhead/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Obstacle, Orb, Road, Row } from '../src/sim/components';
import { distanceOf, speedAt, sphereOf } from '../src/sim/course';
import { onEmptyRoad } from './empty-road';

/** A row's place, and its kind: what an orb gives, or how many lanes an obstacle blocks. */
function describeRow(world, row) {
  const kind = world.has(row, Orb) ? world.get(row, Orb).gives : world.get(row, Obstacle).lanes;
  return { kind, distance: distanceOf(world, row), x: world.get(row, Position).x };
}

/** Drives an invincible sphere, and lists each row with the ticks at which it came level and was clear. */
function survey(seed, speed, time) {
  const sim = createSim(game, { seed, tuning: { speed } });
  const { world } = sim;
  const rows = new Map();
  const reach = world.get(sphereOf(world), Collider).radius + 0.65;
  while (sim.tick < seconds(time)) {
    for (const row of world.query(Row)) {
      if (!rows.has(world.ref(row))) rows.set(world.ref(row), describeRow(world, row));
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

/** The first 200 rows of a road, nearest first, built at once. */
function rowsOf(seed, tuning = {}) {
  const { world } = createSim(game, { seed, tuning: { ...tuning, road: { rowsAhead: 200 } } });
  return world
    .query(Row)
    .map((row) => describeRow(world, row))
    .sort((one, other) => one.distance - other.distance);
}

const isOrb = ({ kind }) => typeof kind === 'string';

test('rows hold one thing each, of every kind and in every place, with more ability orbs than walls', () => {
  const rows = rowsOf(5);
  const count = (wanted) => rows.filter(({ kind }) => kind === wanted).length;
  expect(new Set(rows.map(({ distance }) => distance)).size).toBe(200);
  const places = [...rows, ...rowsOf(6)].map(({ kind, x }) => `${kind} at ${x}`);
  expect(new Set(places).size).toBe(3 + 2 + 1 + 3 + 3);
  expect(count('ability')).toBeGreaterThan(1.5 * count(3));
});

test('an ability orb comes between any two walls, and one is enough', () => {
  const kinds = [1, 2, 3].map((seed) => rowsOf(seed).map(({ kind }) => kind));
  for (const road of kinds) {
    expect(road.filter((kind) => kind === 3 || kind === 'ability').join()).not.toContain('3,3');
  }
  expect(kinds.join()).toContain('3,ability,3');
  expect(kinds.join()).toMatch(/ability,[12],3/);
});

test('at top speed orbs are rarer, obstacles wider, and rows closer in time', () => {
  const [slow, fast] = [{ acceleration: 0 }, { acceleration: 1000 }].map((speed) =>
    rowsOf(1, { speed }),
  );
  const narrow = (rows) => rows.filter(({ kind }) => kind === 1).length;
  expect(fast.filter(isOrb).length).toBeLessThan(0.85 * slow.filter(isOrb).length);
  expect(narrow(fast)).toBeLessThan(0.7 * narrow(slow));
  const meanGap = (rows) => (rows[199].distance - rows[0].distance) / 199;
  expect(meanGap(slow) / 18).toBeCloseTo(1.36, 1.5);
  expect(meanGap(fast) / 38).toBeCloseTo(1.01, 1.5);
});

test('with no time to spare, a row still leaves time to land and cross at the speed of the next', () => {
  const speed = { start: 5, max: 90, acceleration: 8 };
  const road = { spareTime: { atStart: 0, atMax: 0, random: 0 }, emptyTime: 0 };
  const { world } = createSim(game, { tuning: { speed, road } });
  const { rows } = world.resource(Road);
  for (const [i, next] of rows.slice(1).entries()) {
    const clear = next - rows[i] - (0.9 + 2 * 0.62);
    expect(clear / speedAt(world, next)).toBeGreaterThan(0.64 + 2 * 0.1 - 1e-9);
  }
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
