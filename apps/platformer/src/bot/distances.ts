import { type TileGrid, tileAt } from '@playhead/core';
import type { Character } from '@playhead/physics';
import { ROOM } from '../sim/cave/layout';
import type { Level } from '../sim/cave/level';
import { isFooting, type Limits, landingBelow, movesFrom, reversed } from '../sim/cave/reach';
import { isHazard } from '../sim/cave/terrain';
import { TILE } from '../sim/tuning';

/** Every footing in the rooms that aren't sealed. */
function* openFootings({ plans, rooms, width }: Level, grid: TileGrid): Generator<number> {
  for (const [index, { role }] of plans.entries()) {
    if (role === 'sealed') continue;
    const left = (index % rooms.columns) * ROOM.columns;
    const top = Math.floor(index / rooms.columns) * ROOM.rows;
    for (let row = top; row < top + ROOM.rows; row++) {
      for (let column = left; column < left + ROOM.columns; column++) {
        if (isFooting(grid, column, row)) yield row * width + column;
      }
    }
  }
}

/** The footing that a beagle stands on, or would drop to. */
export function footingUnder(grid: TileGrid, { x, y, width, height }: Character): number {
  const row = Math.floor((y + height / 2 - 1) / TILE);
  const landings = [x, x - width / 2 + 0.01, x + width / 2 - 0.01].map((edge) => {
    const column = Math.floor(edge / TILE);
    // The footing of a slope or a hazard is the cell above it.
    return landingBelow(grid, column, tileAt(grid, column, row) ? row - 1 : row);
  });
  return landings.reduce((best, next) =>
    Math.floor(next / grid.columns) < Math.floor(best / grid.columns) ? next : best,
  );
}

/** Gives how far, in tiles, the footing `goal` is from the ground under a beagle. */
export function measureDistances(
  level: Level,
  grid: TileGrid,
  limits: Limits,
  goal: number,
): (beagle: Character) => number {
  const { width } = level;
  const sources = reversed(openFootings(level, grid), (footing) =>
    movesFrom(grid, limits, footing).filter((next) => !isHazard(grid.tiles[next + width])),
  );
  const distances = new Map([[goal, 0]]);
  const queue = [...distances];
  for (const [footing, distance] of queue) {
    if (distances.get(footing) !== distance) continue;
    for (const source of sources(footing)) {
      const across = Math.abs((source % width) - (footing % width));
      const further =
        distance + across + Math.abs(Math.floor(source / width) - Math.floor(footing / width)) / 2;
      if (further >= (distances.get(source) ?? Infinity)) continue;
      distances.set(source, further);
      queue.push([source, further]);
    }
  }
  return (beagle) => distances.get(footingUnder(grid, beagle)) ?? Infinity;
}
