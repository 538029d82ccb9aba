import type { Vector } from '@playhead/core';
import { type PowerKind, type Tuned, TWISTS, type Twist } from '../tuning';
import type { ItemPlan } from './contents';

/** A slope or a hazard, by its number in `terrain.ts`. */
export interface TilePlan extends Vector {
  readonly tile: number;
}

/** A lift is two tiles wide. It starts under a rider whose feet are in this cell or the next. */
export interface LiftPlan extends Vector {
  /** How far it goes, in tiles. */
  readonly across: number;
  readonly up: number;
}

export interface PowerPlan extends Vector {
  readonly kind: PowerKind;
}

/** What a cave holds besides rock, items and enemies. Places are in tiles. Caves of rules 1 have none. */
export interface Features {
  readonly tiles: readonly TilePlan[];
  readonly springs: readonly Vector[];
  readonly lifts: readonly LiftPlan[];
  /** Treasure in the air, to which a spring or a lift leads. */
  readonly prizes: readonly ItemPlan[];
  readonly powers: readonly PowerPlan[];
  readonly lamps: readonly Vector[];
}

export function isBossLevel(level: number, { boss }: Tuned): boolean {
  return level % boss.every === 0;
}

export function isDarkLevel(level: number, tuning: Tuned): boolean {
  const isPlain = !isBossLevel(level, tuning) && !twistOf(level, tuning);
  return isPlain && level % tuning.cave.darkEvery === 0;
}

export function twistOf(level: number, { twists }: Tuned): Twist | undefined {
  return TWISTS.find((twist) => {
    const since = level - twists[twist].from;
    return since >= 0 && since % twists.every === 0;
  });
}
