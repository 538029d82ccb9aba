import {
  createWorld,
  definePrefab,
  Position,
  spawnObjects,
  terrainOf,
  tileOutlines,
} from '@playhead/core';
import { Body, CircleShape, physics, tileColliders } from '@playhead/physics';
import { expect, test } from 'vitest';
import { filesOf } from '../../samples/project.js';
import { defineLdtkProject } from '../index';

const hall = defineLdtkProject('maps/keep.ldtk', filesOf())().level('Hall');

test('an entity spawns at its middle, and falls onto the IntGrid', () => {
  const world = createWorld({
    plugins: [
      tileColliders({ terrain: () => terrainOf(hall, 'Walls') }),
      physics({ gravity: { x: 0, y: 900 } }),
    ],
  });
  const Chest = definePrefab('Chest', [Body, CircleShape({ radius: 4 })]);
  const chest = spawnObjects(world, hall, { Chest }).get('chest-id');
  expect(world.get(chest, Position)).toEqual({ x: 26, y: 16 });
  world.step(60);
  expect(world.get(chest, Position).y).toBeCloseTo(28, 0);
});

test('every IntGrid value is solid but one_way, unless the solid ones are named', () => {
  const solidOf = (solid) => [0, 1, 2, 3].filter(terrainOf(hall, 'Walls', { solid }).isSolid);
  expect([undefined, ['water'], ['hard']].map(solidOf)).toEqual([[1, 3], [3], [1]]);
  expect([1, 2].map(terrainOf(hall, 'Walls').isOneWay)).toEqual([false, true]);
  expect(terrainOf(hall, 'Walls').grid).toBe(hall.intGrids.Walls);
});

test("a tile layer is played by each cell's uppermost tile, and by its tags", () => {
  const { grid, isSolid } = terrainOf(hall, 'Props', { solid: ['Crate'] });
  expect([...grid.tiles.slice(0, 6)]).toEqual([2, 0, 0, 0, 0, 3]);
  expect([2, 3].map(isSolid)).toEqual([true, false]);
});

test("an outline in a tile's custom data is flipped with the tile", () => {
  const [{ column, row, points }] = tileOutlines(hall, 'Props');
  expect([column, row, points.map(({ x, y }) => `${x},${y}`)]).toEqual([
    1,
    1,
    ['32,32', '16,16', '16,32'],
  ]);
  expect(terrainOf(hall, 'Props', { shapes: true }).shapesOf(3, 1, 1)[0][0]).toEqual({
    x: 16,
    y: 16,
  });
});

test('a wrong name is refused with the right ones', () => {
  expect(() => terrainOf(hall, 'Wall')).toThrow('no IntGrid or tile layer "Wall"; it has "Walls"');
  expect(() => terrainOf(hall, 'Walls', { solid: ['rock'] })).toThrow('the names are "stone"');
});
