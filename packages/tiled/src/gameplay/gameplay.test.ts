import {
  createWorld,
  defineComponent,
  definePrefab,
  i32,
  Position,
  Rotation,
  tileAt,
} from '@playhead/core';
import { expect, test } from 'vitest';
import { files } from '../../samples/files.js';
import { defineTiledMap, spawnObjects, terrainOf, tileOutlines } from '../index';

const cave = defineTiledMap('maps/cave.tmx', files)();
const turned = (orientation) =>
  defineTiledMap('maps/cave.tmx', {
    ...files,
    'maps/cave.tmx': files['maps/cave.tmx']
      .replace('orthogonal', orientation)
      .replace('tilewidth="16"', 'tilewidth="32"'),
  })();
const Value = defineComponent('Value', { points: i32(1) });
const Thing = definePrefab('Thing', [Value]);

test('objects spawn by class at their centres, whatever they are anchored by', () => {
  const world = createWorld();
  const spawned = spawnObjects(world, cave, {
    Coin: ({ properties }) => [Thing, Value({ points: properties.worth })],
    Door: Thing,
    Tree: Thing,
  });
  expect([...spawned.keys()]).toEqual([1, 2, 3]);
  expect([...spawned.values()].map((entity) => world.get(entity, Position))).toEqual([
    { x: 124, y: 24 },
    { x: 108, y: 24 },
    { x: 107, y: 9 },
  ]);
  expect(world.get(spawned.get(1), Value).points).toBe(5);
  expect(world.get(spawned.get(2), Rotation).angle).toBe(Math.PI / 2);
});

test('an object that cannot be spawned is named', () => {
  const Door = () => {
    throw new Error('no key');
  };
  expect(() => spawnObjects(createWorld(), cave, { Door })).toThrow(
    'maps/cave.tmx: object 2, of class "Door": no key',
  );
});

test("a layer gives a grid in its place, and tiles' properties say which block", () => {
  const { grid, isSolid, isOneWay } = terrainOf(cave, 'Ground');
  expect(grid).toMatchObject({ x: 5, y: 2, columns: 3, rows: 2, tileWidth: 16 });
  expect(tileAt(grid, 2, 0)).toBe(12);
  expect([0, 11, 12, 13].map(isSolid)).toEqual([false, true, false, false]);
  expect([0, 11, 12, 13].map(isOneWay)).toEqual([false, false, false, true]);
  expect(terrainOf(cave, 'Ground').grid).toBe(grid);
  expect(() => terrainOf(cave, 'Floor')).toThrow('no tile layer "Floor"; it has "Ground"');
});

test("a tile's collision shape is flipped with it", () => {
  expect(tileOutlines(cave, 'Ground')).toMatchObject([
    {
      column: 2,
      row: 0,
      points: [
        { x: 53, y: 18 },
        { x: 37, y: 18 },
        { x: 37, y: 10 },
      ],
    },
  ]);
});

test('an isometric map is played on square cells, and projected to be drawn', () => {
  const map = turned('isometric');
  expect(terrainOf(map, 'Ground').grid).toMatchObject({
    x: 0,
    y: 0,
    tileWidth: 16,
    tileHeight: 16,
  });
  expect(map.objects[0].centre).toEqual({ x: 16, y: 32 });
  expect(map.project({ x: 16, y: 32 })).toEqual({ x: 16, y: 24 });
});

test('another orientation loads, but is neither drawn nor made a grid', () => {
  const map = turned('staggered');
  expect(map.tileLayers[0].tileAt(1, 0)).toBe(13);
  expect(() => map.picture({})).toThrow('maps/cave.tmx: its orientation is "staggered"');
  expect(() => terrainOf(map, 'Ground')).toThrow('"staggered" map form no square grid');
});
