import { defineResource, type ReadonlyWorld, Wave, WaveBegan } from '@playhead/core';
import type { PickupKind, RockKind, StormKind } from './components';
import { Tuning } from './tuning';

/** What a wave may bring that the player has not met before. */
export type Novelty = PickupKind | Exclude<RockKind, 'stone'> | StormKind | 'swarm' | 'gauntlet';

interface WaveDesign {
  /** Dealt in turn, for as many rocks as the wave has. A boss's wave has none. */
  readonly rocks: readonly RockKind[];
  /** One is picked each time that a storm is due. */
  readonly storms?: readonly StormKind[];
  readonly brings?: Novelty;
}

const BOSS: WaveDesign = { rocks: [] };

export const WAVES_IN_SECTOR = 5;

const WAVES: readonly WaveDesign[] = [
  { rocks: ['stone'], brings: 'spread' },
  { rocks: ['stone'], brings: 'shield' },
  { rocks: ['stone'], storms: ['comets'], brings: 'comets' },
  { rocks: ['stone'], storms: ['comets'], brings: 'bomb' },
  BOSS,

  { rocks: ['ice', 'stone'], brings: 'ice' },
  { rocks: ['ice', 'stone'], storms: ['gale'], brings: 'gale' },
  { rocks: ['ice', 'ice', 'stone'], storms: ['gale'], brings: 'beam' },
  { rocks: ['ice'], storms: ['gale', 'comets'], brings: 'swarm' },
  BOSS,

  { rocks: ['explosive', 'stone'], brings: 'explosive' },
  { rocks: ['stone', 'explosive'], storms: ['flare'], brings: 'flare' },
  { rocks: ['armoured', 'stone', 'explosive'], storms: ['flare'], brings: 'armoured' },
  { rocks: ['armoured', 'explosive', 'stone', 'armoured'], storms: ['flare'] },
  BOSS,

  { rocks: ['stone', 'armoured', 'ice'], storms: ['well'], brings: 'well' },
  { rocks: ['magnetic', 'stone'], storms: ['well'], brings: 'magnetic' },
  { rocks: ['magnetic', 'ice', 'explosive', 'armoured'], storms: ['well'] },
  {
    rocks: ['armoured', 'magnetic', 'ice', 'explosive', 'stone'],
    storms: ['well', 'flare', 'gale', 'comets'],
    brings: 'gauntlet',
  },
  BOSS,
];

export const WAVE_COUNT = WAVES.length;

export const SECTOR_COUNT = WAVE_COUNT / WAVES_IN_SECTOR;

/** How far the run has come, beyond its wave's number. */
export const Campaign = defineResource('Campaign', {
  waveBeganAt: 0,
  /** How many more rocks must be broken before one leaves a pick-up. */
  rocksToPickup: 0,
  /** How many pick-ups this wave has left so far. */
  drops: 0,
  isWon: false,
});

export interface WavePlan extends WaveDesign {
  /** Counted from 0. */
  readonly sector: number;
  /** How hard it is, from 0. Each rank adds a rock, and speed. */
  readonly rank: number;
  readonly isBoss: boolean;
}

/** What a wave holds; by default, the current one. */
export function planOf(world: ReadonlyWorld, wave = world.resource(Wave).number): WavePlan {
  // The first rules have one sector, of stone, that never ends.
  if (world.rules < 2) return { rocks: ['stone'], sector: 0, rank: wave - 1, isBoss: false };
  // A save from those rules may be past the last wave.
  const index = (wave - 1) % WAVES.length;
  const sector = Math.floor(index / WAVES_IN_SECTOR);
  const isBoss = WAVES[index] === BOSS;
  const step = isBoss ? 0 : index % WAVES_IN_SECTOR;
  const rank = step + sector * world.tuning(Tuning).wave.sectorStep;
  return { ...WAVES[index], sector, rank, isBoss };
}

/** Whether this wave or an earlier one has brought something. */
export function hasMet(world: ReadonlyWorld, novelty: Novelty): boolean {
  return WAVES.slice(0, world.resource(Wave).number).some(({ brings }) => brings === novelty);
}

/** Whether this tick began a sector after the first. */
export function isSectorStart(world: ReadonlyWorld): boolean {
  return world.events(WaveBegan).some(({ wave }) => wave > 1 && wave % WAVES_IN_SECTOR === 1);
}
