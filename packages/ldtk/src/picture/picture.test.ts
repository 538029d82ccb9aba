import { expect, test } from 'vitest';
import { filesOf, project } from '../../samples/project.js';
import { defineLdtkProject } from '../index';

const sizeOf = () => ({ width: 32, height: 32 });
const ALL = { x: -200, y: -200, width: 400, height: 400 };
const read = (defs) =>
  defineLdtkProject('maps/keep.ldtk', filesOf({ defs: { ...project.defs, ...defs } }))();
const layerOf = (map, name, except) =>
  map.picture({ sizeOf, except }).layers.find((layer) => layer.name === name);
const stampsOf = (...given) => layerOf(...given).stampsWithin(ALL, 0).stamps;
const hall = read().level('Hall');

test('layers are drawn from the background up', () => {
  const { layers } = hall.picture({ sizeOf });
  expect(layers.map(({ name }) => name)).toEqual([
    '(background)',
    'Walls',
    'Moss',
    'Props',
    'Things',
  ]);
  expect(layers[0].stampsWithin(ALL, 0)).toMatchObject({
    fills: [{ x: 0, y: 0, width: 64, height: 48, color: '#102030' }],
    stamps: [{ source: { x: 0, y: 4, width: 32, height: 24 }, matrix: [2, 0, 0, 2, 0, 0] }],
  });
});

test('tiles stack, flip, fade and move with their layer', () => {
  expect(
    stampsOf(hall, 'Props').map(({ source, matrix, opacity }) => [source.x, `${matrix}`, opacity]),
  ).toEqual([
    [0, '1,0,0,1,0,0', 0.5],
    [16, '1,0,0,1,0,0', 0.25],
    [32, '-1,0,0,1,32,16', 0.5],
  ]);
  expect(stampsOf(hall, 'Moss')[0].matrix).toEqual([-1, 0, 0, -1, 48, 44]);
});

test('an area gets only what reaches into it', () => {
  const area = { x: 16, y: 16, width: 32, height: 16 };
  expect(layerOf(hall, 'Props').stampsWithin(area, 0).stamps).toHaveLength(1);
  const { fills } = layerOf(hall, 'Walls').stampsWithin({ x: 33, y: 17, width: 4, height: 4 }, 0);
  expect(fills).toEqual([{ x: 32, y: 16, width: 16, height: 16, color: '#804000', opacity: 1 }]);
});

test('a project shows every level of its world in place', () => {
  const { fills } = layerOf(read(), '(background)').stampsWithin(ALL, 0);
  expect(fills.map(({ x, y }) => `${x},${y}`)).toEqual(['-64,16', '0,16']);
});

// The chest's tile is 16 by 16, and its box 16 by 32 from (18, 0), with the pivot at its foot.
test.each([
  ['FitInside', ['16x16 1,0,0,1,18,16']],
  ['Stretch', ['16x16 1,0,0,2,18,0']],
  ['Cover', ['8x16 2,0,0,2,18,0']],
  ['Repeat', ['16x16 1,0,0,1,18,0', '16x16 1,0,0,1,18,16']],
  [
    'NineSlice',
    [
      '16x2 1,0,0,1,18,0',
      '16x10 1,0,0,1,18,2',
      '16x10 1,0,0,1,18,12',
      '16x6 1,0,0,1,18,22',
      '16x4 1,0,0,1,18,28',
    ],
  ],
])("an entity's tile can %s", (tileRenderMode, pieces) => {
  const entities = [{ uid: 20, tileRenderMode, nineSliceBorders: [2, 0, 4, 0] }];
  const stamps = stampsOf(read({ entities }).level('Hall'), 'Things');
  expect(stamps.map(({ source, matrix }) => `${source.width}x${source.height} ${matrix}`)).toEqual(
    pieces,
  );
});

test('entities that the game draws can be left out', () => {
  expect(stampsOf(hall, 'Things', ['Chest'])).toEqual([]);
});

test("a layer with parallax is in place when the view is on the level's middle", () => {
  const far = { uid: 11, parallaxFactorX: 0.5, parallaxScaling: false };
  const layers = project.defs.layers.map((each) => (each.uid === 11 ? far : each));
  const props = layerOf(read({ layers }).level('Hall').inWorld(), 'Props');
  const middle = -64 + 32;
  expect(props.parallax).toEqual({ x: 0.5, y: 1 });
  expect(props.stampsWithin(ALL, 0).stamps[0].matrix[4] + 0.5 * middle).toBe(-64);
});
