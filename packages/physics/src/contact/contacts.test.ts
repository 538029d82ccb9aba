import { defineComponent, defineLayers, Position } from '@playhead/core';
import { expect, test } from 'vitest';
import { ball, box, collect, space, yard } from '../../test/yard';
import { Body, BodyContactBegan, BodyContactEnded, BoxShape, impacts, touching } from '..';

test.each([300, 6000])('a contact at %i units a second tells who, where and how fast', (speed) => {
  const world = space();
  const shot = ball(world, 0, 7, { x: speed });
  const wall = box(world, 100, 0, { kind: 'static', bounce: 1 }, 20, 400);
  const [impact, ...others] = collect(world, BodyContactBegan, 30);
  expect(others).toEqual([]);
  expect(impact).toMatchObject({ a: shot, b: wall, normal: { x: 1, y: 0 } });
  expect(impact.speed).toBeCloseTo(speed, 4);
  expect(impact.point.y).toBeCloseTo(7, 6);
  expect(Math.abs(impact.point.x - 90)).toBeLessThanOrEqual(10);
});

test('a resting contact begins once, lasts through rest and growth, and ends with a death', () => {
  const { world, floor } = yard();
  const crate = box(world, 0, -20);
  const refs = { a: world.ref(floor), b: world.ref(crate) };
  expect(collect(world, BodyContactBegan, 120)).toHaveLength(1);
  expect(touching(world, crate)).toMatchObject([{ entity: floor, normal: { x: 0, y: -1 } }]);
  expect(touching(world, floor)).toMatchObject([{ entity: crate, normal: { x: 0, y: 1 } }]);
  world.add(crate, BoxShape({ width: 60 }));
  expect(collect(world, BodyContactEnded, 60)).toEqual([]);
  world.despawn(crate);
  expect(touching(world, floor)).toEqual([]);
  expect(collect(world, BodyContactEnded, 2)).toEqual([refs]);
});

test('a sensor reports a body that passes through it, and leaves it alone', () => {
  const world = space();
  box(world, 50, 0, { kind: 'static', isSensor: true });
  const shot = ball(world, 0, 0, { x: 120 });
  expect(collect(world, BodyContactBegan, 25)).toHaveLength(1);
  expect(collect(world, BodyContactEnded, 35)).toHaveLength(1);
  expect(world.get(shot, Position).x).toBeCloseTo(120, 6);
});

test('bodies touch only if each has the other in its mask', () => {
  const { wall, ghost } = defineLayers('wall', 'ghost');
  const world = space();
  box(world, 50, 0, { kind: 'static', layer: wall }, 20, 400);
  const passing = ball(world, 0, 0, { x: 120 }, { layer: ghost, mask: ~wall });
  const stopped = ball(world, 0, 99, { x: 120 }, { layer: ghost });
  world.step(60);
  expect(world.get(passing, Position).x).toBeCloseTo(120, 6);
  expect(world.get(stopped, Position).x).toBeCloseTo(30, 0);
});

test('impacts come in the order asked for, with the normal to match', () => {
  const Shot = defineComponent('Shot');
  const world = space();
  const wall = box(world, 31, 0, { kind: 'static' });
  const shot = ball(world, 0, 0, { x: 120 });
  world.add(shot, Shot);
  world.step();
  expect([...impacts(world, Shot, Body)]).toMatchObject([{ a: shot, b: wall, normal: { x: 1 } }]);
  expect([...impacts(world, Body, Body)]).toHaveLength(2);
});
