import { expect, test } from 'vitest';
import { defineTiledMap } from '../index';

const sizeOf = () => ({ width: 28, height: 24 });
const ALL = { x: -99, y: -99, width: 400, height: 400 };

/** Three cells by two, all of one tile. */
function mapOf(orientation, staggeraxis, staggerindex, gid = 1) {
  const map = {
    ...{ orientation, staggeraxis, staggerindex, hexsidelength: 12 },
    ...{ width: 3, height: 2, tilewidth: 28, tileheight: 24 },
    tilesets: [{ firstgid: 1, tilewidth: 28, tileheight: 24, image: 'a.png' }],
    layers: [{ type: 'tilelayer', width: 3, height: 2, data: Array(6).fill(gid) }],
  };
  return defineTiledMap('a', { a: JSON.stringify(map) })();
}
const stampsOf = (map) => map.picture({ sizeOf }).layers[0].stampsWithin(ALL, 0).stamps;

test.each([
  ['hexagonal', 'y', 'odd', '0,0 28,0 56,0 14,18 42,18 70,18'],
  ['hexagonal', 'x', 'odd', '0,0 40,0 20,12 0,24 40,24 20,36'],
  ['staggered', 'y', 'even', '14,0 42,0 70,0 0,12 28,12 56,12'],
  ['staggered', 'x', 'even', '14,0 0,12 28,12 14,24 0,36 28,36'],
])('a %s map that shifts along %s, %s, is drawn from the top down', (kind, axis, index, places) => {
  const corners = stampsOf(mapOf(kind, axis, index)).map(({ matrix }) => matrix.slice(4));
  expect(corners.join(' ')).toBe(places);
});

test.each([
  [0x20000000, 60],
  [0x10000000, 120],
  [0x30000000, 180],
])('the flags %d turn a hexagon about its middle by %d degrees', (flags, degrees) => {
  const [a, b, c, d, x, y] = stampsOf(mapOf('hexagonal', 'y', 'odd', flags + 1))[0].matrix;
  expect(Math.abs((Math.atan2(b, a) * 180) / Math.PI)).toBeCloseTo(degrees);
  expect(14 * a + 12 * c + x).toBeCloseTo(14);
  expect(14 * b + 12 * d + y).toBeCloseTo(12);
});

test.each([
  [
    'hexagonal',
    'y',
    'odd',
    [
      [0, -12],
      [14, -6],
      [14, 6],
    ],
  ],
  [
    'hexagonal',
    'x',
    'even',
    [
      [6, -12],
      [14, 0],
      [6, 12],
    ],
  ],
  [
    'staggered',
    'y',
    'even',
    [
      [0, -12],
      [14, 0],
    ],
  ],
  [
    'staggered',
    'x',
    'odd',
    [
      [0, -12],
      [14, 0],
    ],
  ],
  [
    'orthogonal',
    'x',
    'odd',
    [
      [14, -12],
      [14, 12],
    ],
  ],
  [
    'isometric',
    'x',
    'odd',
    [
      [12, -12],
      [12, 12],
    ],
  ],
])('a cell of a %s map (%s, %s) holds the points up to its corners', (kind, axis, index, half) => {
  const map = mapOf(kind, axis, index);
  for (let i = 0; i < 25; i++) {
    const cell = { column: (i % 5) - 2, row: Math.floor(i / 5) - 2 };
    const { x, y } = map.cellCentre(cell);
    for (const [across, down] of half) {
      const toward = (share) => map.cellAt({ x: x + share * across, y: y + share * down });
      expect([toward(0.98), toward(-0.98)]).toEqual([cell, cell]);
      expect(toward(1.02)).not.toEqual(cell);
    }
  }
});
