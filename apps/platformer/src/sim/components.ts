import {
  choice,
  defineComponent,
  defineResource,
  defineTimer,
  type Entity,
  f64,
  Health,
  i32,
  ownerOf,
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

/** A beagle that has no hearts, while its partner plays on. `help` is how long the partner has stood by. */
export const Fainted = defineComponent('Fainted', { help: f64() });

/** Each player's score as the level began, where two play. */
export const EntryScores = defineResource('EntryScores', { points: [] as number[] });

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
/** By player: each runs while that beagle's touch kills. */
export const CHARGING = ['Charging', 'Charging 1'].map(defineTimer);

/** The level being played, and its rock in world units. */
export function caveOf(world: ReadonlyWorld): { level: Level; grid: TileGrid } {
  const { current } = world.resource(Cave);
  if (!current) throw new Error('There is no cave before the game is set up');
  return current;
}

/** The number of the player whose beagle this is. */
export function playerOf(world: ReadonlyWorld, beagle: Entity): number {
  return ownerOf(world, beagle) ?? 0;
}

/** Whether a beagle has a heart left. */
export function isStanding(world: ReadonlyWorld, beagle: Entity): boolean {
  return world.store(Health).current[beagle] > 0;
}

/** The other beagle, where two play. */
export function partnerOf(world: ReadonlyWorld, beagle: Entity): Entity | undefined {
  return world.query(Beagle).find((other) => other !== beagle);
}

/** A player's beagle, which lives from setup on. */
export function beagleOf(world: ReadonlyWorld, player = 0): Entity {
  const beagle = world.query(Beagle).find((each) => playerOf(world, each) === player);
  if (beagle === undefined) throw new Error('There is no beagle before the game is set up');
  return beagle;
}
