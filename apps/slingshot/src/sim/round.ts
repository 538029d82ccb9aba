import {
  defineResource,
  defineTimer,
  type ReadonlyWorld,
  type RunSettings,
  type Vector,
} from '@playhead/core';
import { InFlight } from './components';
import type { Ammo } from './kinds';
import { customLevelOf, levelOf, numberedLevelOf } from './levels/levels';
import { Tuning } from './tuning';

interface RoundState {
  stage: 'intro' | 'play' | 'cheer' | 'won' | 'lost';
  /** Next first. */
  ammo: Ammo[];
  loaded: Vector | null;
  /** The pull was cancelled, and counts for nothing until the button comes up. */
  isPullVoid: boolean;
  usedBoulder: boolean;
  /** From 0 to 1: picks the congratulation. */
  cheer: number;
  /** Ticks of play, without the intro and the ending. */
  ticks: number;
  /** Seconds since anything last moved. */
  calm: number;
}

export const Round = defineResource<RoundState>('Round', {
  stage: 'intro',
  ammo: [],
  loaded: null,
  isPullVoid: false,
  usedBoulder: false,
  cheer: 0,
  ticks: 0,
  calm: 0,
});

/** Ends the intro, and later the cheer. */
export const Curtain = defineTimer('Curtain');
export const Reload = defineTimer('Reload');
export const Deadline = defineTimer('Deadline');

export function introSeconds(settings: RunSettings): number {
  const { introTime, tourTime, customIntroTime } = settings.tuning(Tuning).round;
  if (customLevelOf(settings)) return customIntroTime;
  return introTime + tourTime * (levelOf(settings).tour?.length ?? 0);
}

/** The stars that a level starts with, next first. */
export function startingAmmo(settings: RunSettings): readonly Ammo[] {
  const { total, special } = settings.tuning(Tuning).ammo;
  const { specials = ['basic'] } = numberedLevelOf(settings);
  const kindOf = (_: unknown, i: number): Ammo =>
    i < special ? specials[i % specials.length] : 'basic';
  return customLevelOf(settings)?.ammo ?? Array.from({ length: total }, kindOf);
}

export function shotsTaken(world: ReadonlyWorld): number {
  return startingAmmo(world).length - world.resource(Round).ammo.length;
}

export function canShoot(world: ReadonlyWorld): boolean {
  const { stage, ammo } = world.resource(Round);
  const isWaiting = world.timeLeft(Reload) > 0 && world.first(InFlight) !== undefined;
  return stage === 'play' && ammo.length > 0 && !isWaiting;
}
