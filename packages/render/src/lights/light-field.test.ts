import { createTileGrid, TAU } from '@playhead/core';
import { expect, test } from 'vitest';
import { LightField } from './light-field';
import { texelsOver } from './light-map';

/** A hall of 30 by 12 tiles of 10 units, which starts at (-5, -5), with a thin wall along row 6. */
function hall(light) {
  const tiles = Array.from({ length: 360 }, (_, i) => (Math.floor(i / 30) === 6 ? 1 : 0));
  const grid = createTileGrid({ columns: 30, rows: 12, tileWidth: 10, x: -5, y: -5, tiles });
  const view = texelsOver({ x: 0, y: 0, width: 290, height: 110 }, 290, 320, grid);
  const walls = { grid, isOpaque: (tile) => tile !== 0, depth: 1 };
  const field = new LightField();
  function shine(hasWalls = true) {
    field.update({ angle: 0, cone: TAU, ...light }, view, hasWalls ? walls : undefined);
    const { block } = field;
    const values = field.values.slice();
    return (x, y) => {
      const [column, row] = [x, y].map((place) => Math.floor((place + 5) / block.texel));
      return values[(row - block.top) * block.columns + column - block.left];
    };
  }
  return { grid, shine };
}

const along = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

test('light shows the face of a thin wall, and never comes out behind it', () => {
  for (const y of [10, 35, 54]) {
    const at = hall({ x: 140, y, radius: 135 }).shine();
    expect(at(140, 56)).toBeGreaterThan(0.3);
    expect(Math.max(...along(10, 270).map((x) => at(x, 65.5)))).toBe(0);
  }
});

test('a wall leaves no dark fringe on the floor before it', () => {
  const { shine } = hall({ x: 140, y: 35, radius: 100 });
  const [shadowed, free] = [shine(), shine(false)];
  for (const x of along(80, 200)) expect(shadowed(x, 54.5)).toBeCloseTo(free(x, 54.5), 2);
});

test('a door that opens lets the light through', () => {
  const { grid, shine } = hall({ x: 140, y: 35, radius: 100 });
  expect(shine()(140, 80)).toBe(0);
  grid.tiles[6 * 30 + 14] = 0;
  expect(shine()(140, 80)).toBeGreaterThan(0.3);
});

test('a beam shines only its own way, and a torch in a wall shines out of it', () => {
  const beam = hall({ x: 140, y: 30, radius: 60, cone: 1, angle: Math.PI }).shine();
  expect([beam(120, 30) > 0.5, beam(160, 30), beam(140, 10)]).toEqual([true, 0, 0]);
  expect(hall({ x: 140, y: 60, radius: 60 }).shine()(140, 45)).toBeGreaterThan(0.5);
});
