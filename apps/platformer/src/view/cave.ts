import { modulo, type TileGrid, tileAt } from '@playhead/core';
import { addTileLayer, type Joins } from '@playhead/render';
import { GROUND_ROW } from '../sim/cave/frame';
import { ROOM, type RoomPlan } from '../sim/cave/layout';
import type { Level } from '../sim/cave/level';
import { isGround, isRock, isSlope, SLOPE_LEFT, SPIKES } from '../sim/cave/terrain';
import { caveOf } from '../sim/components';
import type { Stage } from './art/art';
import { byteAt } from './art/noise';
import { PHASES } from './art/rock';
import { decorationAt } from './decorations';

function rockAround(grid: TileGrid, column: number, row: number): number {
  let count = 0;
  for (let index = 0; index < 9; index++)
    count += Number(
      isRock(tileAt(grid, column + (index % 3) - 1, row + Math.floor(index / 3) - 1)),
    );
  return count;
}

/** Sealed rooms and shafts have a wall behind. Open rooms show the sky, so that all their rock is ground. */
function hasWall(level: Level, column: number, row: number): boolean {
  const height = row % ROOM.rows;
  return (
    height > GROUND_ROW || height < ROOM.ceiling || planAt(level, column, row)?.role === 'sealed'
  );
}

function planAt({ plans, rooms }: Level, column: number, row: number): RoomPlan | undefined {
  return plans[Math.floor(row / ROOM.rows) * rooms.columns + Math.floor(column / ROOM.columns)];
}

/** The middle of a shaft's mouth, where arrows show that this is the way on. */
function isSignpost(level: Level, column: number, row: number): boolean {
  const depth = (row % ROOM.rows) - GROUND_ROW;
  return planAt(level, column, row)?.bottom === (column % ROOM.columns) - 1 && depth >= 1;
}

function phaseOf(column: number, row: number): number {
  return modulo(row, PHASES) * PHASES + modulo(column, PHASES);
}

/** Draws the rock, what grows on it, and the wall behind. */
export function addCave(stage: Stage): void {
  const { rock, scenery, fossils, arrow, spikes } = stage.textures;

  addTileLayer(stage, {
    layer: 'wall',
    grid: (world) => caveOf(world).grid,
    look(_tile, column, row, grid) {
      const { level } = caveOf(stage.world);
      const isWall: Joins = (x, y) => hasWall(level, x, y);
      if (!isWall(column, row) || rockAround(grid, column, row) === 9) return undefined;
      return rock[level.tileSet]().wall[phaseOf(column + 1, row + 1)].textureAt(
        column,
        row,
        isWall,
      );
    },
  });

  addTileLayer(stage, {
    layer: 'rock',
    grid: (world) => caveOf(world).grid,
    look(tile, column, row, grid) {
      const { level } = caveOf(stage.world);
      const { face, deep, slopeLeft, slopeRight } = rock[level.tileSet]();
      const isJoined: Joins = (x, y) => isGround(tileAt(grid, x, y));
      const isDeep: Joins = (x, y) => rockAround(grid, x, y) === 9;
      const phase = phaseOf(column, row);
      const noise = byteAt(level.scatter + 1, column, row);
      const flipX = noise % 2 === 0;
      if (isRock(tile)) {
        const lit = face[phase].textureAt(column, row, isJoined);
        if (!isDeep(column, row)) return lit;
        const isBuried =
          noise < 3 * fossils.length && isDeep(column, row - 1) && isDeep(column, row + 1);
        const fossil = isBuried ? { picture: fossils[noise % fossils.length], flipX } : undefined;
        return [lit, deep[phase].textureAt(column, row, isDeep), fossil];
      }
      if (isSlope(tile)) return (tile === SLOPE_LEFT ? slopeLeft : slopeRight)[column % PHASES];
      if (tile) return tile === SPIKES ? spikes : undefined;
      if (isSignpost(level, column, row)) return arrow;
      const { standing, hanging } = scenery[level.tileSet]();
      const decoration = decorationAt(level, column, row, byteAt(level.scatter, column, row));
      if (decoration !== undefined) return { picture: standing[decoration], flipX };
      const dangling = isJoined(column, row - 1) ? hanging[noise >> 6] : undefined;
      return dangling && { picture: dangling, flipX };
    },
  });
}
