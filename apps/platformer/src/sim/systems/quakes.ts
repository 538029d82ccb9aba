import { cellAt, TICKS_PER_SECOND, tileAt, type World } from '@playhead/core';
import { characterOf } from '@playhead/physics';
import { caveOf, exploringBeagles } from '../components';
import { TILE, Tuning } from '../tuning';
import { fire } from './aliens';

/** In tiles: how far ahead of a beagle a rock may come loose. */
const AHEAD = 6;
/** In tiles over a beagle: a lower ceiling gives no time to dodge, and a higher one is a shaft. */
const DROP = { least: 4, most: 12 };

/** In a cave that quakes, rocks fall from the ceiling ahead of each beagle. */
export function dropRocks(world: World): void {
  const { level, grid } = caveOf(world);
  if (level.twist !== 'quake') return;
  const { pause, speed } = world.tuning(Tuning).twists.quake;
  if (world.tick % Math.ceil(pause * TICKS_PER_SECOND) > 0) return;
  for (const entity of exploringBeagles(world)) {
    const beagle = characterOf(world, entity);
    const { column: own, row } = cellAt(grid, beagle);
    const column = own + beagle.facing * world.random('rocks').integer(0, AHEAD);
    let free = 0;
    while (free <= DROP.most && !tileAt(grid, column, row - 1 - free)) free++;
    if (free < DROP.least || free > DROP.most) continue;
    const place = { x: (column + 0.5) * TILE, y: (row - free) * TILE };
    fire(world, { kind: 'rock', ...place, velocity: { x: 0, y: speed } });
  }
}
