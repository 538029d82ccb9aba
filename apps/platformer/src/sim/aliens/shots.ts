import { cellAt, hypot, type TileGrid, tileAt, type Vector } from '@playhead/core';
import { isGround } from '../cave/terrain';

export const SHOT_KINDS = ['spit', 'wave', 'bark', 'rock'] as const;
export const SHOT_SIZE = { width: 6, height: 6 };

/** A shot as it sets out. It flies straight, until it meets the ground. */
export interface ShotPlan extends Vector {
  readonly kind: (typeof SHOT_KINDS)[number];
  readonly velocity: Vector;
}

export function aimed({ x, y }: Vector, to: Vector, speed: number): ShotPlan {
  const scale = speed / Math.max(1, hypot(to.x - x, to.y - y));
  return { kind: 'spit', x, y, velocity: { x: (to.x - x) * scale, y: (to.y - y) * scale } };
}

export function isInGround(grid: TileGrid, place: Vector): boolean {
  const { column, row } = cellAt(grid, place);
  return isGround(tileAt(grid, column, row));
}
