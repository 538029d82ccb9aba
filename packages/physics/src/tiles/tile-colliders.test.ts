import {
  createTileGrid,
  createWorld,
  Position,
  parseTileGrid,
  setTile,
  Velocity,
} from '@playhead/core';
import { expect, test } from 'vitest';
import { terrainFrom } from '../../test/level';
import {
  Body,
  BoxShape,
  CircleShape,
  PolygonShape,
  physics,
  TileCollider,
  tileColliders,
} from '../index';

function worldOf(grid) {
  const terrain = () => ({ grid, isOneWay: (tile) => tile === 2 });
  return createWorld({ plugins: [tileColliders({ terrain }), physics()] });
}

const picture = (lines) => parseTileGrid(lines, { '#': 1, '=': 2 }, { tileWidth: 16 });
const slider = [Body({ friction: 0, fixedRotation: true }), BoxShape({ width: 14, height: 14 })];

test('a box slides along a tiled floor and off its corner without a snag', () => {
  const world = worldOf(picture(['', ...Array(3).fill('#'.repeat(30))]));
  const box = world.spawn(...slider, Position({ x: 10, y: 9 }), Velocity({ x: 200 }));
  world.step(160);
  expect(world.get(box, Velocity).x).toBeCloseTo(200);
  expect(world.get(box, Position).y).toBeGreaterThan(20);
});

test('a box pressed against a tiled wall falls as it would in the open', () => {
  const fallen = (push) => {
    const world = worldOf(picture(Array(40).fill('..##')));
    const box = world.spawn(...slider, Position({ x: 25, y: 10 }));
    for (let tick = 0; tick < 50; tick++) {
      world.add(box, Velocity({ x: push }));
      world.step();
    }
    return world.get(box, Position);
  };
  expect(fallen(100).y).toBeCloseTo(fallen(0).y);
  expect(fallen(100).x).toBeLessThan(26);
});

test('a fast ball does not pass a wall one tile thick', () => {
  const world = worldOf(picture(Array(9).fill(`${'.'.repeat(30)}#`)));
  const ball = world.spawn(
    Body({ gravityScale: 0 }),
    CircleShape({ radius: 5 }),
    Position({ y: 70 }),
    Velocity({ x: 6000 }),
  );
  world.step(20);
  expect(world.get(ball, Position).x).toBeLessThan(480);
});

test('a body passes up through a one-way tile while another rests on it', () => {
  const world = worldOf(picture(['', '', '', '=====', '', '#####']));
  const resting = world.spawn(...slider, Position({ x: 60, y: 30 }));
  const rising = world.spawn(...slider, Position({ x: 20, y: 72 }), Velocity({ y: -350 }));
  world.step(90);
  for (const box of [resting, rising]) expect(world.get(box, Position).y).toBeCloseTo(41, 0);
});

test('a resting body falls when its tile is taken away', () => {
  const grid = picture(['', '###']);
  const world = worldOf(grid);
  const box = world.spawn(...slider, Position({ x: 24, y: 8 }));
  world.step(90);
  setTile(grid, 1, 1, 0);
  world.step(30);
  expect(world.get(box, Position).y).toBeGreaterThan(50);
});

test('only the tiles near a body have colliders', () => {
  const tiles = Array.from({ length: 250_000 }, (_, index) => Number(index % 7 === 0));
  const world = worldOf(createTileGrid({ columns: 500, rows: 500, tileWidth: 16, tiles }));
  const box = world.spawn(...slider, Position({ x: 4000, y: 4000 }));
  world.step();
  expect(world.query(TileCollider).length).toBeLessThan(30);
  world.despawn(box);
  world.step();
  expect(world.query(TileCollider)).toEqual([]);
});

test('a ball rolls down sloping tiles, whose colliders stay the same entities', () => {
  const terrain = terrainFrom(['#`', '##`', '#########']);
  const world = createWorld({ plugins: [tileColliders({ terrain: () => terrain }), physics()] });
  const ball = world.spawn(Body, CircleShape({ radius: 5 }), Position({ x: 22, y: -2 }));
  world.step();
  const slopes = () => world.query(TileCollider, PolygonShape).map((slope) => world.ref(slope));
  const first = slopes();
  world.step(10);
  expect([first.length, slopes()]).toEqual([2, first]);
  world.step(30);
  expect(world.get(ball, Position).y).toBeCloseTo(27, 0);
  expect(world.get(ball, Velocity).x).toBeGreaterThan(100);
});
