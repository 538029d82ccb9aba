import { Position, Spin, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box, space, yard } from '../../test/yard';
import { applyForce, applyImpulse, explode, massOf } from '..';

test('a force lasts through every substep of one tick', () => {
  const { world } = yard();
  const drone = box(world, 0, -300);
  for (let i = 0; i < 90; i++) {
    applyForce(world, drone, { x: 0, y: -1000 * massOf(world, drone) });
    world.step();
  }
  expect(world.get(drone, Position).y).toBeCloseTo(-300, 6);
  world.step(6);
  expect(world.get(drone, Velocity).y).toBeCloseTo(100, 6);
});

test('an impulse changes velocity by its size over the mass, and turns a body if off centre', () => {
  const world = space();
  const crate = box(world, 0, 0);
  applyImpulse(world, crate, { x: 160_000, y: 0 }, { x: 0, y: -20 });
  world.step();
  expect(world.get(crate, Velocity).x).toBeCloseTo(100, 6);
  expect(world.get(crate, Spin).speed).toBeCloseTo(7.5, 6);
});

test('an explosion fades with distance and mass, and moves nothing static or out of reach', () => {
  const world = space();
  const near = ball(world, 35, 0);
  const heavy = ball(world, -35, 0, {}, { density: 5 });
  const fixed = ball(world, 0, 60, {}, { kind: 'static' });
  const far = ball(world, 0, -111);
  const mass = massOf(world, near);
  expect(explode(world, { at: { x: 0, y: 0 }, radius: 100, speed: 400, mass })).toEqual([
    { entity: near, strength: 0.75 },
    { entity: heavy, strength: 0.75 },
    { entity: fixed, strength: 0.5 },
  ]);
  const speeds = [near, heavy, fixed, far].map((entity) => world.get(entity, Velocity));
  expect(speeds.map(({ x, y }) => Math.round(x + y))).toEqual([300, -60, 0, 0]);
});

test('a push that is not finite is refused', () => {
  const world = space();
  expect(() => applyForce(world, box(world, 0, 0), { x: NaN, y: 0 })).toThrow(/not finite/);
});
