import { Collider, modulo, Position, Safe, TAU, Velocity } from '@playhead/core';
import { arrange, collectEvents, despawnAll, seconds, stepUntil, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid, Saucer, SaucerBullet, Ship } from '../src/sim/components';
import { Fired, SaucerArrived } from '../src/sim/events';
import { asteroids, SaucerShot, saucers } from '../src/sim/prefabs';
import { Tuning } from '../src/sim/tuning';
import { courseOf, emptySky, hold, place, shipOf, shootOnce, unarmed } from './sky';

const tuning = Tuning.defaults;

/** A sky with no asteroids, to which saucers come as often as they may. */
function busySky(level = 1) {
  const saucer = { interval: { min: 0.02, max: 0.03 } };
  return emptySky({ omit: ['advanceWaves'], options: { level }, tuning: { saucer } });
}

/** The kind and the height of each of the next saucers, which are taken away as they arrive. */
function arrivals(sim, count) {
  return Array.from({ length: count }, () => {
    stepUntil(sim, () => sim.status().saucers > 0);
    const saucer = theOnly(sim.world, Saucer);
    expect(sim.world.events(SaucerArrived)).toEqual([{ saucer }]);
    const seen = { ...sim.world.get(saucer, Saucer), ...sim.world.get(saucer, Position) };
    despawnAll(sim.world, Saucer);
    return seen;
  });
}

test('both kinds of saucer come by themselves, from the edge, and cross the screen', () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const sim = arrange(game, (world) => despawnAll(world, Asteroid), {
      seed,
      tuning: { wave: { pause: 1e6 } },
    });
    stepUntil(sim, () => sim.status().saucers > 0);
    const saucer = sim.world.first(Saucer);
    kinds.add(sim.world.get(saucer, Saucer).kind);
    expect(Math.abs(sim.world.get(saucer, Position).x)).toBeGreaterThan(630);
    hold(sim, 4);
    expect(Math.abs(sim.world.get(saucer, Position).x)).toBeLessThan(300);
  }
  expect(kinds).toEqual(new Set(['sprayer', 'sniper']));
});

test('one kind fires in several directions at once', () => {
  const sim = emptySky();
  place(sim, saucers.sprayer, 300, 200);
  sim.step();
  const courses = sim.world.query(SaucerBullet).map((e) => courseOf(sim.world, e).toFixed(2));
  expect(new Set(courses).size).toBe(tuning.saucer.sprayer.directions);
});

test('the other aims at the player', () => {
  const sim = emptySky();
  place(sim, saucers.sniper, 300, 200);
  sim.step();
  const [bullet, ...others] = sim.world.query(SaucerBullet);
  expect(others).toEqual([]);
  expect(courseOf(sim.world, bullet)).toBeCloseTo(Math.atan2(-200, -300));
});

test('a hit saucer goes back to its pool and leaves nothing', () => {
  const sim = emptySky();
  place(sim, saucers.sprayer, 0, -200, unarmed);
  shootOnce(sim);
  expect(sim.world.query(Collider)).toEqual([shipOf(sim)]);
  expect(sim.world.pooled(saucers.sprayer)).toBe(tuning.saucer.atMost);
});

test('there are two saucers at most', () => {
  const sim = busySky();
  hold(sim, 0.5);
  expect(sim.status().saucers).toBe(2);
});

test('later waves see more of the kind that aims', () => {
  const [early, late] = [1, 12].map(
    (level) => arrivals(busySky(level), 40).filter(({ kind }) => kind === 'sniper').length,
  );
  expect(early).toBeLessThan(20);
  expect(late).toBeGreaterThan(20);
});

test.each([0, 130, -300])(
  'a saucer enters a quarter of the arena or more from a ship at y = %i',
  (y) => {
    const sim = busySky();
    sim.world.add(shipOf(sim), Position({ y }));
    for (const saucer of arrivals(sim, 20)) {
      expect(modulo(saucer.y - y, 720)).toBeGreaterThanOrEqual(180);
      expect(modulo(saucer.y - y, 720)).toBeLessThanOrEqual(540);
    }
  },
);

test('a saucer waits for one reload before its first volley, and between volleys', () => {
  const sim = busySky();
  sim.retune({ saucer: { atMost: 1 } });
  sim.world.add(shipOf(sim), Safe({ seconds: 99 }));
  const volleys = collectEvents(sim, Fired);
  stepUntil(sim, () => sim.status().saucers > 0);
  const { kind } = sim.world.get(theOnly(sim.world, Saucer), Saucer);
  const waits = [1, 2].map((count) => stepUntil(sim, () => volleys.length >= count));
  const reload = seconds(tuning.saucer[kind].reloadTime);
  expect(waits).toEqual([reload, reload]);
});

test('a spray is spread evenly round the saucer', () => {
  const sim = emptySky();
  place(sim, saucers.sprayer, 300, 200);
  sim.step();
  const courses = sim.world.query(SaucerBullet).map((e) => courseOf(sim.world, e));
  courses.sort((a, b) => a - b);
  for (const [i, course] of courses.entries())
    expect(course - courses[0]).toBeCloseTo((i * TAU) / 6);
});

test('a saucer zigzags up and down as it fires, never steeply', () => {
  const sim = emptySky({ tuning: { saucer: { sniper: { reloadTime: 0 } } } });
  const saucer = place(sim, saucers.sniper, 300, 200);
  const slopes = Array.from({ length: 30 }, () => {
    sim.step();
    return sim.world.get(saucer, Velocity).y / tuning.saucer.sniper.speed;
  });
  expect(Math.min(...slopes)).toBeCloseTo(-0.5, 0.5);
  expect(Math.max(...slopes)).toBeCloseTo(0.5, 0.5);
});

test('a saucer holds its fire while the ship is away', () => {
  const sim = emptySky();
  despawnAll(sim.world, Ship);
  place(sim, saucers.sprayer, 300, 200);
  hold(sim, 0.1);
  expect(sim.world.query(SaucerBullet)).toEqual([]);
});

test("a saucer's bullet passes through asteroids, and goes back to its pool after its time", () => {
  const sim = emptySky();
  place(sim, asteroids.large, 300, 200);
  place(sim, SaucerShot, 300, 200);
  expect(stepUntil(sim, () => sim.world.query(SaucerBullet).length === 0)).toBe(
    seconds(tuning.saucer.bullet.lifetime),
  );
  sim.step();
  expect(sim.status()).toMatchObject({ asteroids: 1, score: 0 });
  expect(sim.world.pooled(SaucerShot)).toBe(tuning.pools.saucerBullets);
});
