import { Position, Velocity } from '@playhead/core';
import { collectEvents, seconds, stepFor, stepUntil, theOnly } from '@playhead/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InFlight, Projectile } from '../src/sim/components';
import { Launched, Loaded, PutBack } from '../src/sim/events';
import { range, ready, shoot } from './range';

function pulled(sim, back, down) {
  const { x, y } = sim.status().sling;
  return { aim: { x: x - back, y: y + down }, pull: true };
}

test('holding the button loads a star, which follows the pointer', () => {
  const sim = range();
  expect(sim.status().loaded).toBeNull();
  for (const input of [pulled(sim, 30, 40), pulled(sim, 80, 5)]) {
    sim.step(input);
    expect(sim.status().loaded).toEqual(input.aim);
  }
});

test('a loaded star stays in the bottom left quarter of the circle', () => {
  const sim = range();
  const { x, y, radius } = sim.status().sling;
  const offset = fc.integer({ min: -3000, max: 3000 });
  const inQuarter = fc.property(offset, offset, (back, down) => {
    sim.step(pulled(sim, back, down));
    const { loaded } = sim.status();
    const wanted = Math.hypot(Math.max(0, back), Math.max(0, down));
    expect(loaded.x <= x && loaded.y >= y).toBe(true);
    expect(Math.hypot(loaded.x - x, loaded.y - y)).toBeCloseTo(Math.min(radius, wanted), 6);
  });
  fc.assert(inQuarter, { seed: 1 });
});

test('a release shoots through the mouth, harder for a longer pull', () => {
  const [short, long] = [1, 2].map((scale) => {
    const sim = range(1, { tuning: { gravity: 0 } });
    sim.step(pulled(sim, 40 * scale, 30 * scale));
    sim.step();
    return sim.world.get(theOnly(sim.world, Projectile), Velocity);
  });
  expect(short.y / short.x).toBeCloseTo(-30 / 40, 6);
  expect(long.x / short.x).toBeCloseTo(2, 6);
});

test.each([
  ['a cancel', (sim) => [{ pull: true, cancel: true }, pulled(sim, 60, 60), {}]],
  ['a cancel on the tick of the release', () => [{ cancel: true }]],
  ['a release at the mouth', (sim) => [pulled(sim, 2, 2), {}]],
])('%s puts the star back and costs nothing', (_, inputs) => {
  const sim = range();
  const putBack = collectEvents(sim, PutBack);
  for (const input of [pulled(sim, 60, 60), ...inputs(sim)]) sim.step(input);
  expect(putBack).toHaveLength(1);
  expect(sim.status()).toMatchObject({ loaded: null, projectiles: 0, canShoot: true });
  expect(sim.status().ammo).toHaveLength(5);
});

test('the view is told once of the loading, and of the shot with its share of a full pull', () => {
  const sim = range();
  const [loads, shots] = [collectEvents(sim, Loaded), collectEvents(sim, Launched)];
  sim.step(pulled(sim, 33, 44));
  expect(loads).toHaveLength(1);
  stepFor(sim, 3, pulled(sim, 33, 44));
  sim.step();
  expect(loads).toHaveLength(1);
  expect(shots).toEqual([{ star: theOnly(sim.world, Projectile), power: 0.5 }]);
});

test('the sling of the wide level shoots harder', () => {
  const [usual, wide] = [1, 8].map((level) => {
    const sim = range(level, { tuning: { round: { introTime: 0, tourTime: 0 } } });
    shoot(sim, 45);
    return sim.world.get(theOnly(sim.world, Projectile), Velocity).x;
  });
  expect(wide).toBeGreaterThan(1.1 * usual);
});

test('a star flies on a parabola', () => {
  const sim = range();
  shoot(sim, 45);
  const star = theOnly(sim.world, Projectile);
  const [from, speed] = [sim.world.get(star, Position), sim.world.get(star, Velocity)];
  stepFor(sim, seconds(1));
  const to = sim.world.get(star, Position);
  expect(to.x).toBeCloseTo(from.x + speed.x, 3);
  expect(Math.abs(to.y - (from.y + speed.y + 450))).toBeLessThan(2);
});

test.each(
  ['basic', 'bomb', 'multi', 'homing', 'basic', 'basic', 'laser', 'basic', 'balloon', 'shower'].map(
    (kind, i) => [i + 1, kind],
  ),
)('level %i starts with two of %s and three basic, and a shot takes the first', (level, kind) => {
  const sim = ready(level);
  expect(sim.status().ammo).toEqual([kind, kind, 'basic', 'basic', 'basic']);
  shoot(sim, 45);
  expect(sim.status().ammo).toEqual([kind, 'basic', 'basic', 'basic']);
  expect(sim.world.get(theOnly(sim.world, Projectile), Projectile).kind).toBe(kind);
});

test('the next shot is allowed when the last touches the ground, and not before', () => {
  const sim = range();
  shoot(sim, 70, 0.6);
  const star = theOnly(sim.world, InFlight);
  shoot(sim, 45);
  expect(sim.status()).toMatchObject({ projectiles: 1, loaded: null, canShoot: false });
  stepUntil(sim, () => sim.status().canShoot, { within: seconds(3) });
  expect(sim.world.get(star, Position).y).toBeGreaterThan(-25);
});

test('the next shot is allowed after 5 seconds, if the last never lands', () => {
  const sim = range(1, { tuning: { gravity: 0 } });
  shoot(sim, 90);
  expect(stepUntil(sim, () => sim.status().canShoot)).toBe(seconds(5));
});
