import { expect, test } from 'vitest';
import {
  Collider,
  castRay,
  createWorld,
  entitiesAt,
  entitiesWithin,
  Position,
  Wraps,
  wrapAround,
} from '../..';

const ring = () => createWorld({ plugins: [wrapAround({ x: 0, y: 0, width: 100, height: 100 })] });
const put = (world, x, y, shape, ...parts) =>
  world.spawn(Position({ x, y }), Collider(shape), ...parts);
const circle = { radius: 5 };

function scene() {
  const world = ring();
  const wall = put(world, 50, 50, { width: 10, height: 40, layer: 2 });
  const ball = put(world, 2, 50, circle, Wraps);
  return { world, wall, ball };
}

test('queries find what covers a point or reaches into a circle, across the seam too', () => {
  const { world, wall, ball } = scene();
  expect(entitiesAt(world, { x: 54, y: 69 })).toEqual([wall]);
  expect(entitiesAt(world, { x: 99, y: 50 })).toEqual([ball]);
  expect(entitiesWithin(world, { x: 25, y: 50 }, 19)).toEqual([ball]);
  expect(entitiesWithin(world, { x: 25, y: 50 }, 21, { mask: 2 })).toEqual([wall]);
});

test('a ray stops at the first collider in its mask', () => {
  const { world, wall, ball } = scene();
  const from = { x: 70, y: 50 };
  const left = { x: -30, y: 50 };
  expect(castRay(world, from, left)).toEqual({
    entity: wall,
    point: { x: 55, y: 50 },
    distance: 15,
  });
  expect(castRay(world, from, left, { mask: 1 })).toMatchObject({ entity: ball, distance: 63 });
  expect(castRay(world, from, { x: 120, y: 50 })).toMatchObject({ entity: ball, distance: 27 });
  expect(castRay(world, from, { x: 70, y: 0 })).toBeUndefined();
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
])('a ray along (%i, %i) goes round the back, but only to what Wraps', (x, y) => {
  const world = ring();
  const ball = put(world, 50, 50, circle);
  const along = (distance) => ({ x: 50 + x * distance, y: 50 + y * distance });
  expect([castRay(world, along(20), along(120)), entitiesAt(world, along(100))]).toEqual([
    undefined,
    [],
  ]);
  world.add(ball, Wraps);
  expect(castRay(world, along(20), along(120))).toEqual({
    entity: ball,
    point: along(95),
    distance: 75,
  });
});

test('of two colliders that a ray meets at once, it gives the lower id', () => {
  const world = createWorld();
  const [first] = [1, 2].map(() => put(world, 20, 0, circle));
  expect(castRay(world, { x: 0, y: 0 }, { x: 50, y: 0 }).entity).toBe(first);
});

test('queries pass over what was despawned earlier in the phase', () => {
  const found = [];
  function strike(world) {
    world.despawn(world.first(Collider));
    found.push(...entitiesAt(world, { x: 0, y: 0 }));
  }
  const world = createWorld({ systems: { react: [strike] } });
  const [, second] = [1, 2].map(() => put(world, 0, 0, circle));
  world.step();
  expect(found).toEqual([second]);
});
