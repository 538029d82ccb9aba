import { Health, Position, shortestWay, Velocity } from '@playhead/core';
import { BoxShape, CircleShape } from '@playhead/physics';
import { collectEvents, seconds, stepFor, stepUntil, tap, theOnly } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { Barrier, Enemy, Homing, InFlight, Laser, Projectile } from '../src/sim/components';
import { Dropped, Exploded, LockedOn, Split, Swelled } from '../src/sim/events';
import { PASS_SECONDS } from '../src/sim/format/geometry';
import { piecesOf } from '../src/sim/format/pieces';
import { LEVELS } from '../src/sim/levels/levels';
import { Droplet, Ground } from '../src/sim/prefabs';
import { beamsOf } from '../src/sim/systems/laser';
import { block, enemy, hurl, lives, placeOf, range, ready, shoot } from './range';

const WEIGHTLESS = { tuning: { gravity: 0 } };

function wall({ world }, x, height) {
  world.spawn(Ground, BoxShape({ width: 30, height }), Position({ x, y: -height / 2 }));
}

test('a bomb explodes on contact, and affects all within its radius and nothing beyond', () => {
  const sim = range();
  const blasts = collectEvents(sim, Exploded);
  const [near, far] = [enemy(sim, 530), enemy(sim, 440)];
  const [broken, thrown] = [block(sim, 'stone', 760), block(sim, 'stone', 850)];
  hurl(sim, 'bomb', 700, 100);
  stepFor(sim, 20);
  expect(blasts).toEqual([]);
  stepFor(sim, 40);
  expect(blasts).toEqual([{ at: { x: 700, y: expect.closeTo(-17, -1) }, radius: 190 }]);
  expect([near, far, broken].map((ref) => lives(sim, ref))).toEqual([false, true, false]);
  expect(placeOf(sim, thrown).x).toBeGreaterThan(860);
  expect(placeOf(sim, far).x).toBeCloseTo(440, 0);
});

describe('a multi-shot', () => {
  test('splits into a fan of three, once', () => {
    const sim = range(3);
    shoot(sim, 45);
    stepFor(sim, 10);
    const splits = collectEvents(sim, Split);
    const at = sim.world.get(theOnly(sim.world, Projectile), Position);
    tap(sim, { special: true });
    tap(sim, { special: true });
    expect(splits).toEqual([{ at }]);
    const climbs = sim.world.query(Projectile).map((star) => sim.world.get(star, Velocity).y);
    expect(new Set(climbs).size).toBe(3);
    expect(climbs).toHaveLength(3);
    expect(sim.status().ammo).toHaveLength(4);
  });

  test("doesn't split once it has landed, and a basic star never does", () => {
    const sim = range(3);
    shoot(sim, 10, 0.3);
    stepUntil(sim, () => sim.status().canShoot);
    hurl(sim, 'basic', 600, 300);
    tap(sim, { special: true });
    expect(sim.status().projectiles).toBe(2);
  });
});

describe('a homing star', () => {
  test('flies as a basic one does at first, then steers to an enemy that the other misses', () => {
    const [basic, homing] = [1, 4].map((level) => {
      const sim = range(level);
      const target = enemy(sim, 600);
      shoot(sim, 40);
      stepFor(sim, seconds(0.5));
      const place = sim.world.get(theOnly(sim.world, InFlight), Position);
      stepFor(sim, seconds(3));
      return { place, hasMissed: lives(sim, target) };
    });
    expect(homing.place).toEqual(basic.place);
    expect([basic.hasMissed, homing.hasMissed]).toEqual([true, false]);
  });

  test('turns to another enemy when its target dies, and flies round land on the way', () => {
    const sim = range(4);
    const { world } = sim;
    const [first, second] = [enemy(sim, 600), enemy(sim, 1100)];
    wall(sim, 900, 300);
    shoot(sim, 45, 0.8);
    stepUntil(sim, () => world.get(theOnly(world, Homing), Homing).target === first);
    world.despawn(world.deref(first));
    stepFor(sim, seconds(3));
    expect(lives(sim, second)).toBe(false);
  });

  /** A homing star in mid-air, whose motor is about to start. */
  function ignite(sim, velocity) {
    const star = hurl(sim, 'homing', 600, 400, velocity);
    sim.world.add(star, Projectile({ age: sim.tuning.homing.delay }));
    return star;
  }

  function headingOf({ world }, star) {
    const { x, y } = world.get(star, Velocity);
    return Math.atan2(y, x);
  }

  test('locks on to the nearest enemy, and keeps to it though another comes nearer', () => {
    const sim = range(4, WEIGHTLESS);
    const [, nearest] = [enemy(sim, 600), enemy(sim, 850, 400), enemy(sim, 1200, 400)];
    const locks = collectEvents(sim, LockedOn);
    ignite(sim, { x: 300 });
    sim.step();
    enemy(sim, 620, 480);
    stepFor(sim, 5);
    expect(locks).toEqual([{ target: sim.world.deref(nearest) }]);
  });

  test.each([-1, 1])('turns no faster than its rate (%i)', (side) => {
    const sim = range(4, WEIGHTLESS);
    enemy(sim, 600, 376 - 200 * side);
    const star = ignite(sim, { x: 300 });
    stepFor(sim, 6);
    expect(headingOf(sim, star)).toBeCloseTo(side * 0.65);
  });

  test.each([-1, 1])('goes round land by the side that it is heading for (%i)', (side) => {
    const sim = range(4, WEIGHTLESS);
    enemy(sim, 1000, 376);
    sim.world.spawn(Ground, BoxShape({ width: 30, height: 160 }), Position({ x: 800, y: -400 }));
    const star = ignite(sim, { x: 500, y: 20 * side });
    stepFor(sim, 5);
    expect(side * shortestWay(0, headingOf(sim, star))).toBeGreaterThan(0.4);
  });

  test('flies straight through a block on its way, and steers on', () => {
    const sim = range(4, WEIGHTLESS);
    const [cover] = [block(sim, 'wood', 760, 378), enemy(sim, 1000, 376)];
    const star = ignite(sim, { x: 500 });
    stepUntil(sim, () => !lives(sim, cover), { within: 20 });
    expect(headingOf(sim, star)).toBeCloseTo(0);
    expect(sim.world.has(star, Homing)).toBe(true);
  });

  test('stalls against a shield', () => {
    const sim = range(4, WEIGHTLESS);
    enemy(sim, 700, 376, 3);
    const star = ignite(sim, { x: 500 });
    stepFor(sim, 12);
    expect(sim.world.has(star, Homing)).toBe(false);
  });

  test('falls like any other once its fuel is spent', () => {
    const sim = range(4, { tuning: { homing: { fuel: 0.2 } } });
    const star = ignite(sim, { x: -500 });
    expect(stepUntil(sim, () => !sim.world.has(star, Homing)) / 60).toBeCloseTo(0.2, 1);
    const before = sim.world.get(star, Velocity);
    stepFor(sim, 6);
    expect(sim.world.get(star, Velocity).y - before.y).toBeCloseTo(90);
  });
});

describe('a barrier', () => {
  test('goes back and forth along its path', () => {
    const sim = ready(5);
    const [barrier] = sim.world.query(Barrier);
    const heights = [240, 300, 360, 480].map((tick) => {
      stepFor(sim, tick - sim.tick);
      return Math.round(-sim.world.get(barrier, Position).y);
    });
    expect(heights).toEqual([130, 315, 500, 130]);
  });

  test('each is at the far end of its own path after its own time', () => {
    const sim = ready(5, { tuning: { round: { introTime: 0 } } });
    const plans = piecesOf(LEVELS[4], 'bumper').entries();
    for (const [index, { points }] of plans) {
      stepFor(sim, seconds(PASS_SECONDS) - sim.tick);
      const { x, y } = sim.world.get(sim.world.query(Barrier)[index], Position);
      expect(Math.hypot(x - points.at(-1).x, y - points.at(-1).y)).toBeLessThan(1);
    }
  });

  test('sends a star back as fast as it came', () => {
    const sim = ready(5);
    const { x, y } = sim.world.get(sim.world.query(Barrier)[0], Position);
    const star = hurl(sim, 'basic', x - 60, -y, { x: 700 });
    stepFor(sim, 8);
    expect(sim.world.get(star, Velocity).x).toBeCloseTo(-700, 0);
  });
});

test('a shield takes several hits, one at a time, before its enemy can die', () => {
  const sim = range();
  const target = enemy(sim, 600, 0, 2);
  const left = [1, 2, 3].map(() => {
    const star = hurl(sim, 'basic', placeOf(sim, target).x, 80, { y: 400 });
    stepFor(sim, 6);
    sim.world.despawn(star);
    stepFor(sim, 30);
    return lives(sim, target) ? sim.world.get(sim.world.deref(target), Health).current : 0;
  });
  expect(left).toEqual([2, 1, 0]);
  const { world } = ready(6);
  expect(world.query(Enemy).map((grump) => world.get(grump, Health).max)).toEqual([3, 1, 3]);
});

test('a laser star spins four beams, which kill through blocks, spare them, and stop at land', () => {
  const sim = range(7, WEIGHTLESS);
  const cover = block(sim, 'ice', 780, 178, 60);
  const [exposed, sheltered] = [enemy(sim, 860, 180), enemy(sim, 540, 180)];
  wall(sim, 620, 400);
  hurl(sim, 'laser', 700, 200);
  const beams = () => beamsOf(sim.world, theOnly(sim.world, Laser));
  stepFor(sim, 40);
  const before = beams().map(({ angle }) => angle);
  stepFor(sim, 30);
  expect(before.map((angle) => Math.round(((angle - before[0]) * 180) / Math.PI))).toEqual([
    0, 90, 180, 270,
  ]);
  expect(beams()[0].angle - before[0]).toBeGreaterThan(1.5);
  expect([exposed, cover, sheltered].map((ref) => lives(sim, ref))).toEqual([false, true, true]);
});

test('a laser star fires from half a second into its flight, for 2.4 seconds, and then no more', () => {
  const sim = range(7, WEIGHTLESS);
  const star = hurl(sim, 'laser', 700, 400);
  const lengths = () => beamsOf(sim.world, star).map(({ length }) => length);
  expect(stepUntil(sim, () => lengths().length > 0) / 60).toBeCloseTo(0.5, 1);
  expect(lengths()).toEqual([190, 190, 190, 190]);
  expect(stepUntil(sim, () => lengths().length === 0) / 60).toBeCloseTo(2.4, 1);
  expect(sim.world.query(Laser)).toEqual([]);
});

test('a balloon swells a moment after its first collision, and shoves things apart', () => {
  const sim = range(9);
  const [left, right] = [block(sim, 'stone', 640, 0, 70), block(sim, 'stone', 760, 0, 70)];
  const balloon = hurl(sim, 'balloon', 700, 500);
  const radius = () => sim.world.get(balloon, CircleShape).radius;
  stepUntil(sim, () => sim.world.get(balloon, Projectile).hasHit);
  stepFor(sim, seconds(0.6));
  expect(radius()).toBe(17);
  stepFor(sim, seconds(1));
  expect(radius()).toBe(105);
  expect(placeOf(sim, right).x - placeOf(sim, left).x).toBeGreaterThan(250);
});

test('a balloon swells once, over several ticks, and pops 1.7 seconds later', () => {
  const sim = range(9);
  const swellings = collectEvents(sim, Swelled);
  const balloon = hurl(sim, 'balloon', 700, 18);
  stepUntil(sim, () => swellings.length > 0);
  expect(sim.world.get(balloon, CircleShape).radius).toBeLessThan(40);
  expect(stepUntil(sim, () => sim.status().projectiles === 0) / 60).toBeCloseTo(1.7, 1);
  expect(swellings).toMatchObject([{ at: { x: expect.closeTo(700) } }]);
});

test.each([
  ['balloon', [false, true]],
  ['basic', [false, false]],
])('after its first bump only a balloon breaks nothing: a %s star leaves %j', (kind, left) => {
  const sim = range(9, WEIGHTLESS);
  const row = [block(sim, 'wood', 600, 200), block(sim, 'wood', 700, 200)];
  hurl(sim, kind, 540, 222, { x: 600 });
  stepFor(sim, 25);
  expect(row.map((ref) => lives(sim, ref))).toEqual(left);
});

test('a shower drops stars as it flies, which kill and break as any other does', () => {
  const sim = range(10);
  const targets = [enemy(sim, 560), block(sim, 'stone', 700), enemy(sim, 830)];
  shoot(sim, 55);
  stepFor(sim, seconds(1.2));
  expect(sim.status().projectiles).toBeGreaterThan(8);
  stepFor(sim, seconds(2));
  expect(targets.map((ref) => lives(sim, ref))).toEqual([false, false, false]);
});

test('a shower drops 18 stars from a full pool, each falling behind it and soon gone', () => {
  const sim = range(10, WEIGHTLESS);
  const drops = collectEvents(sim, Dropped);
  expect(sim.world.pooled(Droplet)).toBe(18);
  const comet = hurl(sim, 'shower', 300, 900, { x: 100 });
  stepUntil(sim, () => drops.length > 0);
  const droplet = sim.world.query(Projectile).find((star) => star !== comet);
  expect(sim.world.get(droplet, Velocity)).toEqual({
    x: expect.closeTo(15),
    y: expect.closeTo(240),
  });
  expect(stepUntil(sim, () => !sim.world.isAlive(droplet)) / 60).toBeCloseTo(2.5, 1);
  expect(drops.map(({ count }) => count)).toEqual(Array.from({ length: 18 }, (_, i) => i + 1));
});

test('a shower stops once it has hit something', () => {
  const sim = range(10);
  hurl(sim, 'shower', 600, 18);
  stepFor(sim, seconds(0.6));
  expect(sim.status().projectiles).toBe(1);
});
