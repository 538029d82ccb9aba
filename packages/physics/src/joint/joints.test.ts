import { Position, Rotation, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box, space } from '../../test/yard';
import { isResting, pin, rope, spring } from '..';

const origin = { x: 0, y: 0 };
const hanging = () => space({ gravity: { x: 0, y: 1000 } });

test('a plank pinned by one end swings down about the pin', () => {
  const world = hanging();
  const plank = box(world, 50, 0, { drag: 3 }, 100, 10);
  pin(world, plank, origin);
  for (let i = 0; i < 300; i++) {
    world.step();
    const { x, y } = world.get(plank, Position);
    expect(Math.hypot(x, y)).toBeCloseTo(50, 0);
  }
  expect(world.get(plank, Rotation).angle).toBeCloseTo(Math.PI / 2, 1);
});

test('a wheel pinned inside another body turns freely and stays on its axle', () => {
  const world = hanging();
  const wheel = ball(world, 0, 0);
  pin(world, wheel, origin, box(world, 0, 0, { kind: 'static' }));
  world.step(60);
  expect(world.get(wheel, Position).y).toBeCloseTo(0, 1);
});

test('a rope is slack until it is stretched, and its load falls when it is cut', () => {
  const world = hanging();
  const load = ball(world, 0, 20);
  const line = rope(world, origin, load, { length: 100 });
  world.step(12);
  expect(world.get(load, Velocity).y).toBeCloseTo(200, 6);
  world.step(120);
  expect(world.get(load, Position).y).toBeCloseTo(100, 1);
  expect(isResting(world, load)).toBe(true);
  world.despawn(line);
  world.step(30);
  expect(world.get(load, Position).y).toBeGreaterThan(200);
});

test('a light plank on two ropes holds a heavy stack still', () => {
  const world = hanging();
  const plank = box(world, 0, 200, {}, 160, 20);
  for (const x of [-76, 76]) rope(world, { entity: plank, at: { x, y: 200 } }, { x, y: 0 });
  const stones = [-48, 0, 48].map((x) => box(world, x, 170, { density: 4 }));
  world.step(600);
  expect(world.get(plank, Position).y).toBeCloseTo(200, 0);
  expect(world.get(stones[2], Position).x).toBeCloseTo(48, 0);
  expect(isResting(world, plank)).toBe(true);
});

test('a resting load follows the moving body that it hangs from', () => {
  const world = hanging();
  const crane = box(world, 0, 0, { kind: 'moving' });
  const load = ball(world, 0, 100);
  rope(world, crane, load);
  world.step(90);
  world.add(crane, Velocity({ y: -50 }));
  world.step(60);
  expect(world.get(load, Position).y).toBeCloseTo(50, 0);
});

test('a spring swings at its frequency', () => {
  const world = space();
  const bob = ball(world, 130, 0);
  spring(world, bob, origin, { length: 100, frequency: 1, damping: 0 });
  world.step(30);
  expect(world.get(bob, Position).x).toBeCloseTo(70, 0);
  world.step(30);
  expect(world.get(bob, Position).x).toBeCloseTo(130, 0);
});

test('a joint dies with either body, and needs one to begin with', () => {
  const world = space();
  const [a, b] = [ball(world, 0, 0), ball(world, 50, 0)];
  const joint = world.ref(rope(world, a, b));
  world.despawn(b);
  world.step();
  expect(world.deref(joint)).toBeUndefined();
  expect(() => rope(world, origin, origin)).toThrow(/needs a body/);
});
