// The boss: a cat in a flying saucer. It works on plain data, so the bot can look ahead.

import {
  approach,
  clamp,
  type Rectangle,
  TICKS_PER_SECOND,
  type TileGrid,
  type Values,
  type Vector,
} from '@playhead/core';
import { ROOM } from '../cave/layout';
import type { Level } from '../cave/level';
import type { Boss } from '../components';
import { TILE, type Tuned } from '../tuning';
import { aimed, isInGround, type ShotPlan } from './shots';

export const BOSS_SIZE = { width: 38, height: 22 };

export interface Saucer extends Values<typeof Boss.schema> {
  x: number;
  y: number;
  /** The share of its health that it has lost. */
  readonly anger: number;
}

const DT = 1 / TICKS_PER_SECOND;
/** Below the room's top: out of a jump's way, and still in view from the floor. */
const CRUISING_DEPTH = 7 * TILE;
const SLAM_SPEED = 320;
const RISE_SPEED = 110;
/** How far to each side a fan of shots is aimed. */
const FAN = 3.5 * TILE;

/** The room with the door, in world units. */
export function arenaOf({ exit }: Level): Rectangle {
  const [width, height] = [ROOM.columns * TILE, ROOM.rows * TILE];
  const x = Math.floor(exit.x / ROOM.columns) * width;
  return { x, y: Math.floor(exit.y / ROOM.rows) * height, width, height };
}

export function isInside({ x, y, width, height }: Rectangle, place: Vector): boolean {
  return place.x > x && place.x < x + width && place.y > y && place.y < y + height;
}

export function perchIn(arena: Rectangle): Vector {
  return { x: arena.x + arena.width / 2, y: arena.y + CRUISING_DEPTH };
}

/** Whether its touch costs a heart. */
export function isArmed({ mood }: Pick<Saucer, 'mood'>): boolean {
  return mood !== 'dazed' && mood !== 'rising';
}

/** The first saucer drops its shots, the second fans them out, the third aims one, and later ones aim a fan. */
function volley(saucer: Saucer, prey: Vector, speed: number): ShotPlan[] {
  const target = saucer.rank > 1 ? prey : { x: saucer.x, y: saucer.y + 6 * TILE };
  const offsets = saucer.rank === 1 || saucer.rank > 2 ? [-FAN, 0, FAN] : [0];
  return offsets.map((offset) => aimed(saucer, { x: target.x + offset, y: target.y }, speed));
}

/** Once it has been hurt, a landing sends a wave along the ground each way. */
function slam(saucer: Saucer, grid: TileGrid, { boss }: Tuned): ShotPlan[] {
  saucer.y += SLAM_SPEED * DT;
  const bottom = saucer.y + BOSS_SIZE.height / 2;
  const hasLanded = [-0.4, 0, 0.4].some((share) =>
    isInGround(grid, { x: saucer.x + share * BOSS_SIZE.width, y: bottom }),
  );
  if (!hasLanded) return [];
  const ground = Math.floor(bottom / TILE) * TILE;
  Object.assign(saucer, { mood: 'dazed', left: boss.dazed, y: ground - BOSS_SIZE.height / 2 });
  if (saucer.anger === 0) return [];
  return [-1, 1].map((side) => ({
    kind: 'wave',
    x: saucer.x + (side * BOSS_SIZE.width) / 2,
    y: ground - 5,
    velocity: { x: side * boss.shotSpeed, y: 0 },
  }));
}

/** Moves the saucer on by a tick, in place, and gives what it fires. `prey` is a beagle in its room. */
export function stepSaucer(
  saucer: Saucer,
  prey: Vector | undefined,
  arena: Rectangle,
  grid: TileGrid,
  tuning: Tuned,
): ShotPlan[] {
  const { boss } = tuning;
  const haste = 1 + boss.haste * saucer.anger;
  saucer.left = Math.max(0, saucer.left - DT);
  if (saucer.mood === 'slam') return slam(saucer, grid, tuning);
  if (saucer.mood === 'rising') {
    saucer.y = approach(saucer.y, perchIn(arena).y, RISE_SPEED * DT);
    if (saucer.y === perchIn(arena).y) saucer.mood = 'waiting';
  } else if (saucer.mood === 'waiting') {
    if (prey) Object.assign(saucer, { mood: 'cruising', left: boss.cruise, reload: boss.reload });
  } else if (saucer.mood !== 'cruising') {
    if (saucer.left === 0) saucer.mood = saucer.mood === 'warning' ? 'slam' : 'rising';
  } else if (!prey) {
    saucer.mood = 'waiting';
  } else {
    const goal = clamp(prey.x, arena.x + 3 * TILE, arena.x + arena.width - 3 * TILE);
    saucer.x = approach(saucer.x, goal, boss.speed * haste * DT);
    saucer.reload -= haste * DT;
    if (saucer.left === 0) Object.assign(saucer, { mood: 'warning', left: boss.warning });
    else if (saucer.reload <= 0) {
      saucer.reload = boss.reload;
      return volley(saucer, prey, boss.shotSpeed);
    }
  }
  return [];
}
