// What the aliens that watch for the beagle do. It works on plain data, so the bot can look ahead.

import {
  castGridRay,
  cellAt,
  hypot,
  lerp,
  sin,
  TAU,
  TICKS_PER_SECOND,
  type TileGrid,
  tileAt,
  type Values,
  type Vector,
} from '@playhead/core';
import type { Character, Intent } from '@playhead/physics';
import { isGround, isRock } from '../cave/terrain';
import type { Mind } from '../components';
import { ENEMY_SIZE, TILE, type Tuned, type Watcher } from '../tuning';
import { aimed, type ShotPlan } from './shots';

export type MindState = Values<typeof Mind.schema>;

/** What an alien does in one tick. A flier gives the place to be in, and any other an intent. */
export interface Deed {
  readonly intent?: Intent;
  readonly place?: Vector;
  readonly shot?: ShotPlan;
}

/** The share of its charging speed at which a ram strolls. */
const STROLL = 0.2;

/** The way that an enemy walks next: on, unless a wall, a hazard or a ledge is just ahead. */
export function patrol(grid: TileGrid, { x, y }: Vector, facing: number): number {
  const { column, row } = cellAt(grid, { x: x + facing * (ENEMY_SIZE.width / 2 + 2), y });
  return tileAt(grid, column, row) || !isRock(tileAt(grid, column, row + 1)) ? -facing : facing;
}

function sees(kind: Watcher, self: Vector, prey: Vector, grid: TileGrid, tuning: Tuned): boolean {
  if (kind === 'ram' && Math.abs(prey.y - self.y) > 1.5 * TILE) return false;
  const isNear = hypot(prey.x - self.x, prey.y - self.y) < tuning.aliens[kind].sight;
  return isNear && !castGridRay(grid, self, prey, isGround);
}

function act(kind: Watcher, mind: MindState, self: Character, grid: TileGrid, tuning: Tuned): Deed {
  const isAttacking = mind.mood === 'attack';
  if (kind === 'bat') {
    const share = isAttacking ? sin(((TAU / 2) * mind.left) / tuning.aliens.bat.attack) : 0;
    return {
      place: { x: lerp(mind.homeX, mind.aimX, share), y: lerp(mind.homeY, mind.aimY, share) },
    };
  }
  if (kind === 'ram' && mind.mood === 'calm')
    return { intent: { move: STROLL * patrol(grid, self, self.facing) } };
  if (kind === 'spitter' || !isAttacking) return {};
  // Judged at the height of its ledge, and a little early, so that it never leaves it.
  const ahead = { x: self.x + 3 * self.facing, y: mind.homeY };
  const move = patrol(grid, ahead, self.facing) === self.facing ? self.facing : 0;
  return { intent: { move, jump: kind === 'hopper' } };
}

/** Moves a mind on by a tick, in place: it rests, sees its prey, gives warning, and attacks. */
export function think(
  kind: Watcher,
  mind: MindState,
  self: Character,
  prey: Vector | undefined,
  grid: TileGrid,
  tuning: Tuned,
): Deed {
  const { warning, attack, rest } = tuning.aliens[kind];
  mind.left = Math.max(0, mind.left - 1 / TICKS_PER_SECOND);
  if (mind.left > 0) return act(kind, mind, self, grid, tuning);
  if (mind.mood === 'attack') {
    Object.assign(mind, { mood: 'calm', left: rest });
  } else if (mind.mood === 'warning') {
    Object.assign(mind, { mood: 'attack', left: attack });
    const aim = { x: mind.aimX, y: mind.aimY };
    if (kind === 'spitter') return { shot: aimed(self, aim, tuning.aliens.spitter.speed) };
  } else if (prey && sees(kind, self, prey, grid, tuning)) {
    Object.assign(mind, { mood: 'warning', left: warning, aimX: prey.x, aimY: prey.y });
    self.facing = prey.x < self.x ? -1 : 1;
  }
  return act(kind, mind, self, grid, tuning);
}
