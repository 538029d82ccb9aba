import { createRandom, Position, Rotation } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box, space } from '../../test/yard';
import { batchBodyQueries, bodiesWithin, CircleShape, castBodyRay } from '..';

const origin = { x: 0, y: 0 };
const right = { x: 500, y: 0 };

test('a ray meets the nearest body, before any step, with its point and normal', () => {
  const world = space();
  const crate = box(world, 200, 0);
  const round = ball(world, 100, 0);
  expect(castBodyRay(world, origin, right)).toMatchObject({ entity: round, distance: 90 });
  world.despawn(round);
  expect(castBodyRay(world, origin, right)).toEqual({
    entity: crate,
    distance: 180,
    point: { x: 180, y: 0 },
    normal: { x: -1, y: 0 },
  });
  expect(castBodyRay(world, origin, { x: 179, y: 0 })).toBeUndefined();
});

test('a ray follows a turned body', () => {
  const world = space();
  world.add(box(world, 100, 0, {}, 200, 2), Rotation({ angle: Math.PI / 4 }));
  const hit = castBodyRay(world, origin, right);
  expect(hit.distance).toBeCloseTo(100 - Math.SQRT2, 9);
  expect(hit.normal.y).toBeCloseTo(Math.SQRT1_2, 9);
  expect(castBodyRay(world, { x: 0, y: 60 }, { x: 120, y: 60 })).toBeUndefined();
});

test('a ray passes over what it starts in, sensors and other layers', () => {
  const world = space();
  box(world, 0, 0);
  ball(world, 0, 0);
  const sensor = box(world, 100, 0, { isSensor: true });
  const solid = box(world, 200, 0, { layer: 2 });
  expect(castBodyRay(world, origin, right).entity).toBe(solid);
  expect(castBodyRay(world, origin, right, { includesSensors: true }).entity).toBe(sensor);
  expect(castBodyRay(world, origin, right, { mask: 1 })).toBeUndefined();
});

test('an area query goes by the nearest edge, not the centre or the bounds', () => {
  const world = space();
  const plank = box(world, 150, 0, {}, 220, 10);
  const corner = box(world, 60, 60);
  expect(bodiesWithin(world, origin, 50)).toEqual([plank]);
  expect(bodiesWithin(world, { x: 55, y: 55 }, 0)).toEqual([corner]);
});

test('queries agree with a look at every body, as bodies come, go, move and grow', () => {
  const random = createRandom(1);
  const world = space();
  const anywhere = () => ({ x: random.range(-300, 300), y: random.range(-300, 300) });
  const add = () => ball(world, anywhere().x, anywhere().y, {}, { kind: 'static' });
  for (let i = 0; i < 50; i++) add();
  const living = () => world.query(CircleShape).filter((body) => world.isAlive(body));
  const gapTo = (body, { x, y }) => {
    const centre = world.get(body, Position);
    return Math.hypot(centre.x - x, centre.y - y) - world.get(body, CircleShape).radius;
  };
  function check() {
    const [from, to] = [anywhere(), anywhere()];
    const near = living().filter((body) => gapTo(body, from) <= 60);
    expect(bodiesWithin(world, from, 60)).toEqual(near);
    const hit = castBodyRay(world, from, to);
    if (hit) expect(gapTo(hit.entity, hit.point)).toBeCloseTo(0, 6);
    const end = hit?.point ?? to;
    const outside = living().filter((body) => gapTo(body, from) > 0);
    const way = Array.from({ length: 20 }, (_, i) => ({
      x: from.x + ((end.x - from.x) * i) / 20,
      y: from.y + ((end.y - from.y) * i) / 20,
    }));
    expect(outside.filter((body) => way.some((point) => gapTo(body, point) < 0))).toEqual([]);
  }
  for (let round = 0; round < 100; round++) {
    const body = random.pick(living());
    random.pick([
      () => [world.despawn(body), add()],
      () => world.add(body, Position(anywhere())),
      () => world.add(body, CircleShape({ radius: random.range(2, 50) })),
    ])();
    check();
    batchBodyQueries(world, check);
    if (round % 5 === 0) world.step();
  }
});
