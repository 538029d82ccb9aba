import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  castTileRay,
  cellArea,
  cellAt,
  cellsWithin,
  createTileGrid,
  floodFill,
  majorityRule,
  parseTileGrid,
  setTile,
  stepAutomaton,
  tileAt,
} from '../../index';

const legend = { '#': 1, '=': 2 };

test('a grid is read from text, with short lines left empty', () => {
  const grid = parseTileGrid(['#.=', '#'], legend, { outside: 9 });
  expect(Array.from(grid.tiles)).toEqual([1, 0, 2, 1, 0, 0]);
  expect([tileAt(grid, 2, 0), tileAt(grid, 3, 0), tileAt(grid, 0, -1)]).toEqual([2, 9, 9]);
});

test('a letter that the legend lacks, or a wrong size, is named', () => {
  expect(() => parseTileGrid(['#', 'x'], legend)).toThrow('lacks "x", in row 1');
  expect(() => createTileGrid({ columns: 2, rows: 2, tiles: [1] })).toThrow('2 columns by 2 rows');
  expect(() => createTileGrid({ columns: 1, rows: 1, tileWidth: 0 })).toThrow('above 0');
});

test.each([
  [{ columns: 0.5, rows: 2 }, '0.5 columns'],
  [{ columns: 2, rows: 0.5 }, '0.5 rows'],
  [{ columns: 1, rows: 1, tileWidth: 0, tileHeight: 1 }, 'not 0 by 1'],
  [{ columns: 1, rows: 1, tileHeight: 0 }, 'not 1 by 0'],
])('a grid of %j is refused', (size, message) => {
  expect(() => createTileGrid(size)).toThrow(message);
});

test('the outside lies beyond all four edges', () => {
  const grid = createTileGrid({ columns: 2, rows: 2, outside: 9 });
  const beyond = [tileAt(grid, -1, 1), tileAt(grid, 2, 0), tileAt(grid, 1, -1), tileAt(grid, 0, 2)];
  expect(beyond).toEqual([9, 9, 9, 9]);
});

test('a tile set past the edge does not land in the next row', () => {
  const grid = createTileGrid({ columns: 2, rows: 2 });
  setTile(grid, 2, 0, 1);
  setTile(grid, 1, 1, 0xe0000001);
  expect(Array.from(grid.tiles)).toEqual([0, 0, 0, 0xe0000001]);
});

test('cells follow the origin and the size of a tile', () => {
  const grid = createTileGrid({ columns: 4, rows: 4, x: -32, y: 8, tileWidth: 16, tileHeight: 8 });
  expect(cellAt(grid, { x: -1, y: 24 })).toEqual({ column: 1, row: 2 });
  expect(cellArea(grid, 1, 2)).toEqual({ x: -16, y: 24, width: 16, height: 8 });
});

test('an area holds the tiles that it overlaps, not those that it only touches', () => {
  const grid = parseTileGrid(['###', '#.=', '###'], legend, { tileWidth: 10 });
  expect(cellsWithin(grid, { x: 10, y: 10, width: 10, height: 10 })).toEqual([]);
  const all = { x: 0, y: 0, width: 30, height: 30 };
  expect(cellsWithin(grid, all, (tile) => tile === 2)).toEqual([{ column: 2, row: 1 }]);
});

const offset = { x: 100, y: 200, tileWidth: 10, tileHeight: 20 };

test('an area is measured from the origin of the grid, and must be finite', () => {
  const grid = parseTileGrid(['####', '####', '####', '####'], legend, offset);
  const area = { x: 115, y: 245, width: 10, height: 10 };
  expect(cellsWithin(grid, area)).toEqual([
    { column: 1, row: 2 },
    { column: 2, row: 2 },
  ]);
  expect(() => cellsWithin(grid, { ...area, width: Infinity })).toThrow('An area must be finite');
});

test.each([
  [{ x: 120, y: 230 }, 2, 1, { x: -1, y: 0 }, 5],
  [{ x: 110, y: 230 }, 0, 1, { x: 1, y: 0 }, 5],
  [{ x: 115, y: 240 }, 1, 2, { x: 0, y: -1 }, 10],
  [{ x: 115, y: 220 }, 1, 0, { x: 0, y: 1 }, 10],
])('a ray that ends on a face, at %j, hits it', (point, column, row, normal, distance) => {
  const grid = parseTileGrid(['###', '#.#', '###'], legend, offset);
  expect(castTileRay(grid, { x: 115, y: 230 }, point)).toEqual({
    column,
    row,
    point,
    normal,
    distance,
  });
});

test('a ray from inside a tile has no normal, and one through a corner tries the row first', () => {
  const grid = parseTileGrid(['.#', '#.'], legend);
  const to = { x: 1.5, y: 1.5 };
  expect(castTileRay(grid, { x: 1.5, y: 0.5 }, to).normal).toEqual({ x: 0, y: 0 });
  expect(castTileRay(grid, { x: 0.5, y: 0.5 }, to)).toMatchObject({ column: 0, row: 1 });
});

test('a ray reports the face that it hits, and nothing past its end', () => {
  const grid = parseTileGrid(['..=#'], legend, { tileWidth: 10 });
  expect(castTileRay(grid, { x: 5, y: 5 }, { x: 105, y: 5 }, (tile) => tile === 1)).toEqual({
    column: 3,
    row: 0,
    point: { x: 30, y: 5 },
    normal: { x: -1, y: 0 },
    distance: 25,
  });
  expect(castTileRay(grid, { x: 5, y: 5 }, { x: 19, y: 5 })).toBeUndefined();
  expect(castTileRay(grid, { x: 25, y: 5 }, { x: 25, y: 5 })?.distance).toBe(0);
  expect(() => castTileRay(grid, { x: 5, y: 5 }, { x: Infinity, y: 5 })).toThrow('finite');
});

test('a ray never passes through a tile', () => {
  const place = fc.record({
    x: fc.nat(599).map((n) => n / 10 + 0.013),
    y: fc.nat(599).map((n) => n / 10 + 0.071),
  });
  const tiles = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(tiles, place, place, (tiles, from, to) => {
      const grid = createTileGrid({ columns: 6, rows: 6, tileWidth: 10, tiles });
      const hit = castTileRay(grid, from, to);
      if (hit) expect(tileAt(grid, hit.column, hit.row)).toBe(1);
      const end = hit?.point ?? to;
      for (let t = 0; t < 0.99 && hit?.distance !== 0; t += 0.02) {
        const cell = cellAt(grid, {
          x: from.x + (end.x - from.x) * t,
          y: from.y + (end.y - from.y) * t,
        });
        expect(tileAt(grid, cell.column, cell.row)).toBe(0);
      }
    }),
    { seed: 1 },
  );
});

test('the majority rule removes specks and fills holes', () => {
  const grid = parseTileGrid(['.....', '..#..', '.....', '#####', '##.##', '#####'], legend);
  stepAutomaton(grid);
  expect([tileAt(grid, 2, 1), tileAt(grid, 2, 4)]).toEqual([0, 1]);
});

test('a majority is five of the nine, counting the cell itself', () => {
  const next = (tile) => [3, 4, 5].map((neighbours) => majorityRule(tile, neighbours));
  expect([next(0), next(7)]).toEqual([
    [0, 0, 1],
    [0, 1, 1],
  ]);
});

test('a rule is asked once for each cell, and its neighbours include the outside', () => {
  const grid = createTileGrid({ columns: 2, rows: 2, outside: 1, tiles: [1, 0, 0, 0] });
  const asked = [];
  stepAutomaton(grid, (...question) => asked.push(question.join()));
  expect(asked).toEqual(['1,5,0,0', '0,6,1,0', '0,6,0,1', '0,6,1,1']);
  expect(grid.tiles).toEqual([1, 2, 3, 4]);
});

test('an automaton changes all cells at once', () => {
  const grid = parseTileGrid(['...', '###', '...'], legend);
  stepAutomaton(grid, (tile, neighbours) => +(neighbours === 3 || (tile > 0 && neighbours === 2)));
  expect(grid).toEqual(parseTileGrid(['.#.', '.#.', '.#.'], legend));
});

test('a flood counts steps round walls, and leaks neither diagonally nor round the edge', () => {
  const grid = parseTileGrid(['.#.', '..#', '.#.'], legend);
  expect([...floodFill(grid, { column: 0, row: 0 })]).toEqual([0, -1, -1, 1, 2, -1, 2, -1, -1]);
  expect([...floodFill(grid, { column: 2, row: 0 })]).toEqual([-1, -1, 0, ...Array(6).fill(-1)]);
});

test('a flood spreads every way through the tiles that it is told are open, and no further', () => {
  const grid = parseTileGrid(['===', '===', '==.'], legend);
  const asked = new Set();
  const steps = floodFill(grid, { column: 1, row: 1 }, (tile) => asked.add(tile) && tile === 2);
  expect([...steps]).toEqual([2, 1, 2, 1, 0, 1, 2, 1, -1]);
  expect(asked).toEqual(new Set([0, 2]));
});
