import { type TileGrid, tileAt } from '@playhead/core';
import { addTileLayer, type Joins } from '@playhead/render';
import { decorationAt, noiseAt } from '../sim/cave/decorations';
import { GROUND_ROW } from '../sim/cave/frame';
import { ROOM } from '../sim/cave/layout';
import type { Level } from '../sim/cave/level';
import { caveOf } from '../sim/components';
import type { BeagleStage } from './art';
import { rolling } from './art/plot';
import { PHASES } from './art/rock';

function rockAround(grid: TileGrid, column: number, row: number): number {
  let count = 0;
  for (let index = 0; index < 9; index++)
    count += tileAt(grid, column + (index % 3) - 1, row + Math.floor(index / 3) - 1);
  return count;
}

/** The wall behind clings to the rock, and leaves windows on the sky. Sealed rooms and shafts have none. */
function hasWall(level: Level, grid: TileGrid, column: number, row: number): boolean {
  const room =
    level.plans[
      Math.floor(row / ROOM.rows) * level.rooms.columns + Math.floor(column / ROOM.columns)
    ];
  const height = row % ROOM.rows;
  if (
    room?.role === 'sealed' ||
    height > GROUND_ROW ||
    height < ROOM.ceiling ||
    tileAt(grid, column, row)
  )
    return true;
  const patchiness = rolling(level.scatter, column / 4 + 1, row / 7 + 1);
  return patchiness + rockAround(grid, column, row) * 0.13 > 0.86;
}

function phaseOf(column: number, row: number): number {
  return (row % PHASES) * PHASES + (column % PHASES);
}

/** Draws the rock, what grows on it, and the wall behind. */
export function addCave(stage: BeagleStage): void {
  const { rock, scenery } = stage.textures;

  addTileLayer(stage, {
    layer: 'wall',
    grid: (world) => caveOf(world).grid,
    look(_tile, column, row, grid) {
      const { level } = caveOf(stage.world);
      const isWall: Joins = (x, y) => hasWall(level, grid, x, y);
      if (rockAround(grid, column, row) === 9 || !isWall(column, row)) return undefined;
      return rock[level.tileSet].wall[phaseOf(column + 1, row + 1)].textureAt(column, row, isWall);
    },
  });

  addTileLayer(stage, {
    layer: 'rock',
    grid: (world) => caveOf(world).grid,
    look(tile, column, row, grid) {
      const { level } = caveOf(stage.world);
      const { face, deep } = rock[level.tileSet];
      const isRock: Joins = (x, y) => tileAt(grid, x, y) !== 0;
      const isDeep: Joins = (x, y) => rockAround(grid, x, y) === 9;
      const phase = phaseOf(column, row);
      if (tile) {
        return [
          face[phase].textureAt(column, row, isRock),
          isDeep(column, row) ? deep[phase].textureAt(column, row, isDeep) : undefined,
        ];
      }
      const { standing, hanging } = scenery[level.tileSet];
      const noise = noiseAt(level.scatter + 1, column, row);
      const decoration = decorationAt(level, column, row);
      const picture =
        decoration === undefined
          ? isRock(column, row - 1)
            ? hanging[noise >> 6]
            : undefined
          : standing[decoration];
      return picture && { picture, flipX: noise % 2 === 0 };
    },
  });
}
