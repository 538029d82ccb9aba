import { expect, test } from 'vitest';
import {
  castGridRay,
  castTileRay,
  cellAt,
  createRandom,
  createTileGrid,
  parseTileGrid,
  tileAt,
} from '../../index';

const gridOf = (...lines) => parseTileGrid(lines, { '#': 1, '=': 2 });
const cast = (grid, [x, y], [toX, toY], test) =>
  castGridRay(grid, { x, y }, { x: toX, y: toY }, test);

test.each([
  [[0.5, 1.5], { x: 1, y: 1.5 }, { x: -1, y: 0 }],
  [[2.5, 1.5], { x: 2, y: 1.5 }, { x: 1, y: 0 }],
  [[1.5, 0.5], { x: 1.5, y: 1 }, { x: 0, y: -1 }],
  [[1.5, 2.5], { x: 1.5, y: 2 }, { x: 0, y: 1 }],
])(
  'a face is hit by a ray that ends on it or enters it, but not one that leaves (%j)',
  (from, point, normal) => {
    const grid = gridOf('...', '.#.', '...');
    const hit = { column: 1, row: 1, point, normal, distance: 0.5 };
    const face = [point.x, point.y];
    expect(cast(grid, from, [1.5, 1.5])).toEqual(hit);
    expect(cast(grid, from, face)).toEqual(hit);
    expect(cast(grid, face, [1.5, 1.5])).toEqual({ ...hit, distance: 0 });
    expect(cast(grid, face, from)).toBeUndefined();
  },
);

test.each([
  ['grazes a corner', ['.#', '..'], [0.5, 0.5], [1.5, 1.5], false],
  ['grazes the opposite corner', ['..', '#.'], [0.5, 0.5], [1.5, 1.5], false],
  ['goes between tiles that meet at a corner', ['.#', '#.'], [0.5, 0.5], [1.5, 1.5], true],
  ['runs along a floor', ['...', '###'], [0.5, 1], [2.5, 1], false],
  ['runs along a ceiling', ['###', '...'], [0.5, 1], [2.5, 1], false],
  ['runs along a wall', ['.#', '.#'], [1, 0.5], [1, 1.5], false],
  ['runs along a floor into a wall', ['.#.', '###'], [0.5, 1], [2.5, 1], true],
  ['runs along a floor and on under a ceiling', ['.#', '#.'], [0.5, 1], [1.5, 1], true],
])('a ray that %s gives the same both ways', (_, lines, one, other, isStopped) => {
  const grid = gridOf(...lines);
  const hits = [cast(grid, one, other), cast(grid, other, one)];
  expect(hits.map(Boolean)).toEqual([isStopped, isStopped]);
});

test('a ray at the seam of a wall or a floor has the normal of that surface', () => {
  expect(cast(gridOf('.#', '.#'), [0, 0], [2, 2]).normal).toEqual({ x: -1, y: 0 });
  expect(cast(gridOf('..', '##'), [0, 0], [2, 2]).normal).toEqual({ x: 0, y: -1 });
});

test('a ray from inside has no normal, and a test chooses the tiles that stop it', () => {
  const grid = gridOf('=.#');
  expect(cast(grid, [0.5, 0.5], [9, 0.5])).toMatchObject({ distance: 0, normal: { x: 0, y: 0 } });
  expect(cast(grid, [0.5, 0.5], [9, 0.5], (tile) => tile === 1).column).toBe(2);
});

test('a ray may be of any finite length, and meets what lies outside the grid', () => {
  expect(cast(gridOf('..'), [0.5, 0.5], [1e15, 3])).toBeUndefined();
  expect(() => cast(gridOf('..'), [0, 0], [Infinity, 0])).toThrow('A ray must be finite');
  const walled = createTileGrid({ columns: 2, rows: 1, outside: 1 });
  expect([-9, 9].map((x) => cast(walled, [0.5, 0.5], [x, 0.5]).column)).toEqual([-1, 2]);
});

test('on any grid a ray crosses no tile, is clear back from its hit, and is the same both ways', () => {
  const random = createRandom(1);
  for (let round = 0; round < 2000; round++) {
    const tiles = Array.from({ length: 36 }, () => Number(random.chance(0.25)));
    const [tileWidth, tileHeight] = [random.pick([16, 0.1, 7.3]), random.pick([16, 0.3])];
    const grid = createTileGrid({ columns: 6, rows: 6, tileWidth, tileHeight, x: -0.7, tiles });
    // The middles of cells give many rays through corners, and none that ends on a face.
    const isAligned = round % 2 === 0;
    const place = () => (isAligned ? random.integer(0, 5) + 0.5 : random.range(0, 6));
    const [from, to] = [0, 1].map(() => ({
      x: grid.x + place() * tileWidth,
      y: place() * tileHeight,
    }));
    const hit = castGridRay(grid, from, to);
    expect(Boolean(castGridRay(grid, to, from))).toBe(Boolean(hit));
    if (!isAligned) expect(hit?.normal).toEqual(castTileRay(grid, from, to)?.normal);
    if (hit) expect(tileAt(grid, hit.column, hit.row)).toBe(1);
    if (hit?.distance === 0) continue;
    const end = hit?.point ?? to;
    expect(castGridRay(grid, end, from)).toBeUndefined();
    const crossed = Array.from({ length: 20 }, () => {
      const share = random.range(0, 1);
      const { column, row } = cellAt(grid, {
        x: from.x + (end.x - from.x) * share,
        y: from.y + (end.y - from.y) * share,
      });
      return tileAt(grid, column, row);
    });
    expect(crossed).not.toContain(1);
  }
});
