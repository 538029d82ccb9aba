import { type ReadonlyWorld, Score, type Status, type Vector } from '@playhead/core';
import { Enemy, Projectile } from './components';
import { piecesOf } from './format/pieces';
import type { Ammo } from './kinds';
import { customLevelOf, numberedLevelOf, options } from './levels/levels';
import { canShoot, Round } from './round';
import { slingOf } from './sling';
import { Tuning } from './tuning';

/** How a level stands. */
export interface SlingshotStatus extends Status {
  readonly level: number;
  /** What is left, next first. */
  readonly ammo: Ammo[];
  readonly enemies: number;
  readonly projectiles: number;
  readonly canShoot: boolean;
  readonly sling: Vector & { readonly radius: number };
  readonly loaded: Vector | null;
  /** Of play, without the intro and the ending. */
  readonly seconds: number;
  /** 1 to 3 after a win of a numbered level, else 0. */
  readonly stars: number;
  /** Such a run sets no record. */
  readonly usedBoulder: boolean;
  /** A player made this level, and `level` means nothing. Such a run sets no record either. */
  readonly isCustom: boolean;
}

/** The scores for two and for three stars: a win in two shots over par, and a win at par. */
export function starScores(world: ReadonlyWorld): [two: number, three: number] {
  const { enemy, ammo, round } = world.tuning(Tuning);
  const level = numberedLevelOf(world);
  const { par } = level;
  const enemies = piecesOf(level, 'grump', 'flier');
  const scoreWith = (spare: number): number =>
    enemies.length * enemy.points + spare * round.sparePoints;
  return [scoreWith(Math.max(1, ammo.total - par - 2)), scoreWith(ammo.total - par)];
}

export function status(world: ReadonlyWorld): SlingshotStatus {
  const { stage, ammo, loaded, ticks, usedBoulder } = world.resource(Round);
  const score = world.resource(Score).points;
  const isCustom = customLevelOf(world) !== undefined;
  const earnsStars = stage === 'won' && !isCustom;
  return {
    phase: stage === 'won' || stage === 'lost' ? stage : 'playing',
    score,
    level: world.option(options.level),
    ammo: [...ammo],
    enemies: world.query(Enemy).length,
    projectiles: world.query(Projectile).length,
    canShoot: canShoot(world),
    sling: slingOf(world),
    loaded: loaded && { ...loaded },
    seconds: ticks * world.dt,
    stars: earnsStars ? 1 + starScores(world).filter((least) => score >= least).length : 0,
    usedBoulder,
    isCustom,
  };
}

export function setsRecord({ usedBoulder, isCustom }: SlingshotStatus): boolean {
  return !usedBoulder && !isCustom;
}
