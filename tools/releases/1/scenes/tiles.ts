import {
  castTileRay,
  cellArea,
  cellAt,
  cellsWithin,
  createTileGrid,
  defineResource,
  floodFill,
  parseTileGrid,
  polar,
  setTile,
  stepAutomaton,
  tileAt,
  type Vector,
  type World,
} from '@playhead/core';
import { actions, note, scene } from './scene';

const { fire, jump, aim } = actions;
const Cave = defineResource(
  'Cave',
  createTileGrid({ columns: 16, rows: 10, tileWidth: 25, tileHeight: 24, x: -3, outside: 1 }),
);
const room = parseTileGrid(
  ['', '..#...#', '', '....#', '.#', '......#'],
  { '#': 1 },
  { tileWidth: 40 },
);

function cast(world: World, from: Vector, to: Vector): Vector | undefined {
  const hit = castTileRay(room, from, to);
  note(world, hit?.column, hit?.row, hit?.point, hit?.normal, hit?.distance);
  return hit?.point;
}

export const tileScenes = [
  scene('tile-grid', {
    setup(world) {
      const { tiles } = world.resource(Cave);
      for (let i = 0; i < tiles.length; i++) tiles[i] = world.random().chance(0.35) ? 1 : 0;
    },
    control(world) {
      const cave = world.resource(Cave);
      const at = world.input.point(aim);
      const cell = cellAt(cave, at);
      if (world.input.held(fire)) setTile(cave, cell.column, cell.row, 0);
      if (world.input.pressed(jump)) stepAutomaton(cave);
      const near = cellsWithin(cave, { ...at, width: 60, height: 48 });
      note(
        world,
        near.map(({ column, row }) => cellArea(cave, column, row)),
        tileAt(cave, cell.column + 1, cell.row),
      );
      if (world.input.released(fire)) note(world, [...floodFill(cave, cell)]);
    },
  }),
  scene('tile-rays', {
    control(world) {
      const { x, y } = world.input.point(aim);
      cast(world, { x: x + 0.003, y: y + 0.007 }, polar(world.time, 500));
    },
  }),
  scene('tile-rays-on-edges', {
    control(world) {
      const from = world.input.point(aim);
      const hit = cast(world, from, { x: 180, y: 140 });
      if (hit) cast(world, hit, from);
      for (const [one, other] of [
        [
          { x: 140, y: 140 },
          { x: 180, y: 100 },
        ],
        [
          { x: 180, y: 100 },
          { x: 220, y: 140 },
        ],
      ]) {
        cast(world, one, other);
        cast(world, other, one);
      }
    },
  }),
];
