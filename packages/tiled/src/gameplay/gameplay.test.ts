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
import { defineTiledMap, groundOutlines, spawnObjects, terrainOf, tileOutlines } from '../index';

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

const SLOPE = '<object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>';
const flagged = (name, value) =>
  `<properties><property name="${name}" type="bool" value="${value}"/></properties>`;
const drawn = (objects) => `<objectgroup>${objects}</objectgroup>`;

/** One row of cells, from tiles that each have the given XML inside. */
function rowOf(
  cells,
  tiles,
  { orientation = 'orthogonal', width = 16, height = 16, grid = '' } = {},
) {
  const text = `<map orientation="${orientation}" width="${cells.length}" height="1" tilewidth="${width}" tileheight="16">
    <tileset firstgid="1" name="set" tilewidth="${width}" tileheight="${height}" tilecount="9">
      ${grid}<image source="set.png"/>${tiles.map((xml, id) => `<tile id="${id}">${xml}</tile>`).join('')}
    </tileset>
    <layer name="Ground" width="${cells.length}" height="1"><data encoding="csv">${cells}</data></layer>
  </map>`;
  return defineTiledMap('row.tmx', { 'row.tmx': text })();
}

test('with `shapes`, a tile that blocks takes its drawn shape, unless that is its whole square', () => {
  const map = rowOf(
    [1, 0x80000001, 2, 3, 4, 5],
    [
      drawn(SLOPE),
      drawn('<object id="1" width="16" height="16"/>'),
      flagged('solid', false) + drawn(SLOPE),
      flagged('oneWay', true) + drawn('<object id="1" x="-3" y="8" width="19" height="2"/>'),
      drawn('<object id="1" x="3" y="3"><point/></object>'),
    ],
  );
  const { grid, shapesOf, overhang } = terrainOf(map, 'Ground', { shapes: true });
  const shapes = [...grid.tiles].map((tile, column) =>
    shapesOf(tile, column, 0)?.[0]
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  );
  expect(shapes).toEqual([
    '0,16 16,0 16,16',
    '16,16 0,0 0,16',
    undefined,
    undefined,
    '-3,8 16,8 16,10 -3,10',
    undefined,
  ]);
  expect(overhang).toBe(3);
  expect(terrainOf(map, 'Ground').shapesOf).toBeUndefined();
});

test('an open line is refused as the shape of a tile that blocks', () => {
  const map = rowOf([1], [drawn(SLOPE.replace('polygon', 'polyline'))]);
  expect(() => terrainOf(map, 'Ground', { shapes: true })).toThrow(
    'row.tmx: tile 0 of tileset "set" has an open line as its shape',
  );
});

test('with `ladders`, a ladder is climbed and is not solid', () => {
  const map = rowOf([1, 2], [flagged('ladder', true)]);
  const { isLadder, isSolid } = terrainOf(map, 'Ground', { ladders: true });
  expect([isLadder(1), isSolid(1), isLadder(2), isSolid(2)]).toEqual([true, false, false, true]);
  expect(terrainOf(map, 'Ground').isSolid(1)).toBe(true);
});

/** Each has a shape that covers the left half of its cell's ground, under a picture 48 high. */
const ISOMETRIC_TILES = [
  ['', '<object id="1" x="16" y="32"><polygon points="0,0 8,4 -8,12 -16,8"/></object>'],
  [
    '<grid orientation="isometric" width="32" height="16"/>',
    '<object id="1" width="8" height="16"/>',
  ],
].map(([grid, shape]) =>
  rowOf([0, 1], [drawn(shape)], { orientation: 'isometric', width: 32, height: 48, grid }),
);

test.each(ISOMETRIC_TILES)("an isometric tile's shape blocks on the ground (%#)", (map) => {
  expect(terrainOf(map, 'Ground', { shapes: true }).shapesOf(1, 1, 0)).toEqual([
    [
      { x: 0, y: 0 },
      { x: 8, y: 0 },
      { x: 8, y: 16 },
      { x: 0, y: 16 },
    ],
  ]);
});

test.each(ISOMETRIC_TILES)('ground outlines lie on the cells of an isometric map (%#)', (map) => {
  const [{ column, points }] = groundOutlines(map, 'Ground');
  expect(column).toBe(1);
  expect(points.map(({ x, y }) => `${x} ${y}`)).toEqual(['16 0', '24 0', '24 16', '16 16']);
  expect(points.map(map.project)).toEqual(tileOutlines(map, 'Ground')[0].points);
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

test('a staggered map is not made a grid, and one of an unknown orientation is not drawn', () => {
  const map = turned('staggered');
  expect(map.tileLayers[0].tileAt(1, 0)).toBe(13);
  expect(() => turned('oblique').picture({})).toThrow(
    'maps/cave.tmx: its orientation is "oblique"',
  );
  expect(() => terrainOf(map, 'Ground')).toThrow('"staggered" map form no square grid');
});
