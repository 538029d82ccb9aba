import { Rotation } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box, space } from '../../test/yard';
import { bodiesWithin, castBodyRay } from '..';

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
