import { definePrefab, Position, Rotation, Spin } from '@playhead/core';
import { expect, test } from 'vitest';
import { space, yard } from '../../test/yard';
import { Body, compoundShape, massOf, physics, polygonShape } from '..';

const points = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));
const triangle = polygonShape(points(0, 0, 90, 0, 0, -60));
const ell = compoundShape([
  { x: 45, y: -10, width: 90, height: 20 },
  { x: 10, y: -40, width: 20, height: 40 },
]);

test.each([
  ['triangle', triangle, 2700],
  ['L', ell, 2600],
])('a %s drawn from its Position sits on its body', (_, shape, area) => {
  const { world } = yard();
  const entity = world.spawn(definePrefab('Piece', [Body, shape]), Position({ x: 10, y: -50 }));
  world.step(120);
  expect(world.get(entity, Position).x).toBeCloseTo(10, 0);
  expect(world.get(entity, Position).y).toBeCloseTo(0, 0);
  expect(world.get(entity, Rotation).angle).toBeCloseTo(0, 2);
  expect(massOf(world, entity)).toBeCloseTo(area, 6);
});

test('a body turns about its centre of mass, and its outline follows', () => {
  const world = space();
  const entity = world.spawn(Body, triangle, Spin({ speed: Math.PI }));
  world.step(60);
  const [outline] = physics().outlines(world);
  const corners = outline.points.map(({ x, y }) => [Math.round(x), Math.round(y)]);
  expect(outline.entity).toBe(entity);
  expect(corners).toEqual([
    [60, 20],
    [-30, -40],
    [60, -40],
  ]);
});

test('a repeated closing point makes no difference', () => {
  expect(polygonShape(points(0, 0, 90, 0, 0, -60, 0, 0)).values).toEqual(triangle.values);
});

test.each([
  [points(0, 0, 9, 9), /three or more/],
  [points(0, 0, 9, NaN, 0, 9), /finite/],
  [points(0, 0, 9, 0, 2, 9, 5, 9), /must not cross/],
])('a polygon that cannot be a body is refused (%#)', (corners, message) => {
  expect(() => polygonShape(corners)).toThrow(message);
});
