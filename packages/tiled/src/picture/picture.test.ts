import { expect, test } from 'vitest';
import { files } from '../../samples/files.js';
import { defineTiledMap } from '../index';

const sizeOf = () => ({ width: 32, height: 32 });
const ALL = { x: -500, y: -500, width: 1000, height: 1000 };
const [sky, ground, things] = defineTiledMap('maps/cave.tmx', files)().picture({ sizeOf }).layers;

/** The stamp of a map's one cell, whose tile is from a collection. */
function stampOf(gid, tileset = {}, tile = {}) {
  const map = {
    ...{ width: 1, height: 1, tilewidth: 16, tileheight: 16 },
    tilesets: [
      {
        firstgid: 1,
        tilewidth: 8,
        tileheight: 32,
        tiles: [{ id: 0, image: 'a.png', width: 8, height: 32, ...tile }],
        ...tileset,
      },
    ],
    layers: [{ type: 'tilelayer', width: 1, height: 1, data: [gid] }],
  };
  const picture = defineTiledMap('a', { a: JSON.stringify(map) })().picture({ sizeOf });
  return picture.layers[0].stampsWithin(ALL, 0).stamps[0];
}

test.each([
  ['stands on the bottom left of its cell', 0, [1, 0, 0, 1, 0, -16]],
  ['is mirrored in place', 4, [-1, 0, 0, 1, 8, -16]],
  ['is turned upside down in place', 2, [1, 0, 0, -1, 0, 16]],
  ['keeps its bottom left corner when turned clockwise', 5, [0, 1, -1, 0, 32, 8]],
])('a tall tile %s', (_, flips, matrix) => {
  expect(stampOf(1 + flips * 0x20000000).matrix).toEqual(matrix);
});

test('a tileset can fit its tiles to the grid, stretched or not', () => {
  expect(stampOf(1, { tilerendersize: 'grid' }).matrix).toEqual([2, 0, 0, 0.5, 0, 0]);
  const fitted = stampOf(1, { tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' });
  expect(fitted.matrix).toEqual([0.5, 0, 0, 0.5, 6, 0]);
});

test('a tile of a collection can be a part of its image', () => {
  expect(stampOf(1, {}, { x: 4, y: 2, height: 6 }).source).toEqual({
    x: 4,
    y: 2,
    width: 8,
    height: 6,
  });
});

test('an animated tile shows each frame for its time, and says when it changes', () => {
  const cell = { x: 16, y: 16, width: 16, height: 16 };
  const seen = [0, 0.1, 0.39, 0.45].map((seconds) => {
    const { stamps, until } = ground.stampsWithin(cell, seconds);
    return [stamps.length, stamps[0].source.x, Math.round(until * 1000)];
  });
  expect(seen).toEqual([
    [1, 16, 100],
    [1, 0, 400],
    [1, 0, 400],
    [1, 16, 500],
  ]);
  expect(ground.stampsWithin({ ...cell, x: 0 }, 0).until).toBe(Number.POSITIVE_INFINITY);
});

test('an image repeats along the axis that it is told to', () => {
  const { stamps } = sky.stampsWithin({ x: -40, y: -40, width: 50, height: 200 }, 0);
  expect(stamps.map(({ matrix }) => matrix.slice(4))).toEqual([
    [-64, 0],
    [-32, 0],
    [0, 0],
  ]);
});

test('tile and text objects are drawn from the top down, and other shapes not at all', () => {
  const { stamps } = things.stampsWithin(ALL, 0);
  expect(stamps.map(({ text, image }) => text ?? image)).toEqual([
    'Keep out',
    'art/tree.png',
    'maps/parts/rock.png',
  ]);
});
