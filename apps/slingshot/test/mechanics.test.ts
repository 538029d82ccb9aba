import { Health, Position, Velocity } from '@playhead/core';
import { BoxShape, CircleShape } from '@playhead/physics';
import { collectEvents, seconds, stepFor, stepUntil, tap, theOnly } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { Barrier, Enemy, Homing, InFlight, Laser, Projectile } from '../src/sim/components';
import { Exploded } from '../src/sim/events';
import { Ground } from '../src/sim/prefabs';
import { beamsOf } from '../src/sim/systems/laser';
import { block, enemy, hurl, lives, placeOf, range, ready, shoot } from './range';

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
  expect(blasts).toHaveLength(1);
  expect([near, far, broken].map((ref) => lives(sim, ref))).toEqual([false, true, false]);
  expect(placeOf(sim, thrown).x).toBeGreaterThan(860);
  expect(placeOf(sim, far).x).toBeCloseTo(440, 0);
});

describe('a multi-shot', () => {
  test('splits into a fan of three, once', () => {
    const sim = range(3);
    shoot(sim, 45);
    stepFor(sim, 10);
    tap(sim, { special: true });
    tap(sim, { special: true });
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
  expect(world.query(Enemy).map((grump) => world.get(grump, Health).max)).toEqual([4, 3, 3]);
});

test('a laser star spins four beams, which kill through blocks, spare them, and stop at land', () => {
  const sim = range(7, { tuning: { gravity: 0 } });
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

test('a shower drops stars as it flies, which kill and break as any other does', () => {
  const sim = range(10);
  const targets = [enemy(sim, 560), block(sim, 'stone', 700), enemy(sim, 830)];
  shoot(sim, 55);
  stepFor(sim, seconds(1.2));
  expect(sim.status().projectiles).toBeGreaterThan(8);
  stepFor(sim, seconds(2));
  expect(targets.map((ref) => lives(sim, ref))).toEqual([false, false, false]);
});
