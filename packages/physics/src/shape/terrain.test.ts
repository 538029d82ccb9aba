import { createRandom, Position, Rotation, Spin, Velocity } from '@playhead/core';
import { describe, expect, test } from 'vitest';
import { ball, box, space, yard } from '../../test/yard';
import { Body, bodiesWithin, castBodyRay, chainShape, massOf, polygonShape } from '..';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const falling = () => space({ gravity: { x: 0, y: 1000 } });

describe('a concave polygon', () => {
  const cup = points(
    [-40, -40],
    [-30, -40],
    [-30, -10],
    [30, -10],
    [30, -40],
    [40, -40],
    [40, 0],
    [-40, 0],
  );

  test('holds a ball in its hollow', () => {
    const { world } = yard();
    world.spawn(Body, polygonShape(cup));
    const held = ball(world, 0, -80, { x: 40 });
    world.step(120);
    expect(world.get(held, Position).y).toBeCloseTo(-20, 0);
    expect(Math.abs(world.get(held, Position).x)).toBeLessThan(21);
  });

  test('has the area of its outline, and covers nothing outside it', () => {
    const random = createRandom(1);
    for (let run = 0; run < 40; run++) {
      const count = 5 + run;
      const reaches = Array.from({ length: count }, () => random.range(10, 100));
      const step = (2 * Math.PI) / count;
      const at = (i, reach) => ({ x: reach * Math.cos(i * step), y: reach * Math.sin(i * step) });
      const outline = reaches.map((reach, i) => at(i, reach));
      const world = space();
      const star = world.spawn(Body, polygonShape(run % 2 ? outline : [...outline].reverse()));
      const products = reaches.reduce((sum, reach, i) => sum + reach * reaches.at(i - 1), 0);
      expect(massOf(world, star)).toBeCloseTo((products * Math.sin(step)) / 2, 6);
      for (const [i, reach] of reaches.entries()) {
        expect(bodiesWithin(world, at(i, reach - 0.5), 0.01)).toEqual([star]);
        expect(bodiesWithin(world, at(i, reach + 0.5), 0)).toEqual([]);
      }
    }
  });

  test('is refused if it crosses itself or has too many points', () => {
    expect(() => polygonShape(points([0, 0], [50, 30], [50, 0], [0, 10]))).toThrow(/cross/);
    const saw = Array.from({ length: 1001 }, (_, x) => ({ x, y: x % 2 }));
    expect(() => polygonShape([...saw, { x: 0, y: 50 }])).toThrow(/1000 points/);
  });
});

describe('a chain', () => {
  const line = Array.from({ length: 300 }, (_, i) => ({ x: 7 * i - 50, y: 0 }));

  test.each([20, 150, 900])('snags nothing that slides along it at %i a second', (speed) => {
    for (const order of [line, [...line].reverse()]) {
      const world = falling();
      world.spawn(Body({ kind: 'static', friction: 0 }), chainShape(order));
      const sliders = [box(world, 0, -20, { density: 50 }), ball(world, 60, -10)];
      for (const slider of sliders) world.add(slider, Velocity({ x: speed }));
      world.step(100);
      for (const slider of sliders) {
        expect(world.get(slider, Velocity).x).toBeCloseTo(speed, 1);
        expect(world.get(slider, Rotation).angle).toBeCloseTo(0, 2);
      }
    }
  });

  test('stops fast bodies from either side', () => {
    const world = space();
    world.spawn(Body({ kind: 'static' }), chainShape(line));
    const [above, below] = [ball(world, 6, -99, { y: 9000 }), box(world, 300, 99, {}, 10, 10)];
    world.add(below, Velocity({ y: -9000 }));
    world.step(10);
    expect(world.get(above, Position).y).toBeCloseTo(-10, 0);
    expect(world.get(below, Position).y).toBeCloseTo(5, 0);
  });

  test('keeps bodies inside a loop that turns', () => {
    const world = falling();
    const drum = chainShape(points([-80, -80], [80, -80], [80, 80], [-80, 80]), { isLoop: true });
    world.spawn(Body({ kind: 'moving' }), drum, Spin({ speed: 2 }));
    const load = [box(world, -30, 0), box(world, 30, 0, {}, 12, 30), ball(world, 0, -40)];
    world.step(300);
    expect(bodiesWithin(world, { x: 0, y: 0 }, 110)).toEqual(expect.arrayContaining(load));
  });

  test('lets no sharp tip slip through a corner', () => {
    for (let speed = 60; speed < 400; speed += 17) {
      const world = falling();
      const corner = chainShape(points([-200, 0], [50, 0], [50, -99]));
      world.spawn(Body({ kind: 'static', friction: 0 }), corner);
      const wedge = world.spawn(Body, polygonShape(points([-18, 0], [18, 0], [0, -16])));
      world.add(wedge, Velocity({ x: speed }));
      world.step(60);
      expect(world.get(wedge, Position).x).toBeLessThan(32.5);
    }
  });

  test('lets no ray through a corner', () => {
    const world = space();
    world.spawn(Body({ kind: 'static' }), chainShape(line));
    const hit = castBodyRay(world, { x: 13, y: -7 }, { x: 27, y: 7 });
    expect(hit).toMatchObject({ point: { x: 20, y: 0 }, normal: { y: -1 } });
  });

  test('is refused if it is dynamic, or has too few or too many points', () => {
    const world = space();
    world.spawn(Body, chainShape(line));
    expect(() => world.step()).toThrow(/is a chain, which has no mass/);
    expect(() => chainShape(points([1, 1], [1, 1]))).toThrow(/two or more/);
    expect(() => chainShape(Array(10_001).fill(line[0]))).toThrow(/10000 points/);
  });
});

test('a box slides over flush boxes without a snag', () => {
  const world = falling();
  for (let i = 0; i < 40; i++) box(world, 16 * i, 8, { kind: 'static', friction: 0 }, 16, 16);
  const slider = box(world, 20, -20);
  world.add(slider, Velocity({ x: 200 }));
  world.step(150);
  expect(world.get(slider, Velocity).x).toBeCloseTo(200, 1);
});
