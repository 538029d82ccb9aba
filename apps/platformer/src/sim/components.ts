import {
  choice,
  defineComponent,
  defineResource,
  defineTimer,
  type Entity,
  f64,
  i32,
  type ReadonlyWorld,
  type TileGrid,
} from '@playhead/core';
import type { Layout } from './cave/layout';
import type { Level } from './cave/level';
import type { Room } from './cave/room';
import { TREASURE_KINDS } from './tuning';

export const Beagle = defineComponent('Beagle');
export const Enemy = defineComponent('Enemy', { species: i32(), colour: i32() });
export const Treasure = defineComponent('Treasure', { kind: choice(...TREASURE_KINDS) });
export const Heart = defineComponent('Heart');
export const Door = defineComponent('Door');
/** What an enemy dropped. It can't be taken until it has been seen to pop out. */
export const Dropped = defineComponent('Dropped', { readyAt: f64() });

/** The level being played. */
export const Cave = defineResource<{ current?: { level: Level; grid: TileGrid } }>('Cave', {});

/** The level being made, behind the door. */
export const NextCave = defineResource<{ layout?: Layout; rooms: Room[] }>('NextCave', {
  rooms: [],
});

/** How the visit to this level stands. */
export const Visit = defineResource('Visit', {
  stage: 'exploring' as 'exploring' | 'leaving' | 'fainting' | 'over',
  startedAt: 0,
  entryScore: 0,
  /** The level's enemies, less those killed. */
  enemies: 0,
  /** How many rows of rooms, from the top, have been given their contents. */
  stockedRows: 0,
  /** The indexes of the rooms that the beagle has been in. */
  seen: [] as number[],
});

/** Runs while the beagle goes through the door, or faints. */
export const StageTimer = defineTimer('Stage');
/** Runs while the beagle's touch kills. */
export const Charging = defineTimer('Charging');

/** The level being played, and its rock in world units. */
export function caveOf(world: ReadonlyWorld): { level: Level; grid: TileGrid } {
  const { current } = world.resource(Cave);
  if (!current) throw new Error('There is no cave before the game is set up');
  return current;
}

/** The beagle, which lives from setup on. */
export function beagleOf(world: ReadonlyWorld): Entity {
  const beagle = world.first(Beagle);
  if (beagle === undefined) throw new Error('There is no beagle before the game is set up');
  return beagle;
}
