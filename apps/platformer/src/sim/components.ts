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
import type { Terrain } from '@playhead/physics';
import { SHOT_KINDS } from './aliens/shots';
import type { Layout } from './cave/layout';
import type { Level } from './cave/level';
import type { Room } from './cave/room';
import { terrainOn } from './cave/terrain';
import {
  POWER_KINDS,
  type PowerKind,
  SPECIES,
  type Species,
  TREASURE_KINDS,
  type Watcher,
} from './tuning';

export const Beagle = defineComponent('Beagle');
export const Enemy = defineComponent('Enemy', { species: i32(), colour: i32() });
export const Treasure = defineComponent('Treasure', { kind: choice(...TREASURE_KINDS) });
export const Heart = defineComponent('Heart');
export const Door = defineComponent('Door');
/** What an enemy dropped. It can't be taken until it has been seen to pop out. */
export const Dropped = defineComponent('Dropped', { readyAt: f64() });

/** An alien that watches for the beagle. `left` is the seconds that its mood has left. */
export const Mind = defineComponent('Mind', {
  mood: choice('calm', 'warning', 'attack'),
  left: f64(),
  homeX: f64(),
  homeY: f64(),
  aimX: f64(),
  aimY: f64(),
});
/** `rank` is how many bosses come before it. */
export const Boss = defineComponent('Boss', {
  mood: choice('waiting', 'cruising', 'warning', 'slam', 'dazed', 'rising'),
  left: f64(),
  reload: f64(),
  rank: i32(),
});
export const Shot = defineComponent('Shot', {
  kind: choice(...SHOT_KINDS),
  left: f64(),
  player: i32(),
});

/** Where a lift starts, how far it goes, and how far through its round trip it is, in seconds. */
export const Lift = defineComponent('Lift', {
  x: f64(),
  y: f64(),
  across: f64(),
  down: f64(),
  clock: f64(),
});
export const Spring = defineComponent('Spring', { sprungAt: f64(-1) });
export const Vent = defineComponent('Vent');
export const Lamp = defineComponent('Lamp');

export const PowerUp = defineComponent('PowerUp', { kind: choice(...POWER_KINDS) });
/** The seconds that each of a beagle's powers has left. It gains this with its first. */
export const Powers = defineComponent('Powers', {
  shield: f64(),
  magnet: f64(),
  comet: f64(),
  bark: f64(),
});

export type Lesson =
  Watcher | PowerKind | 'urchin' | 'boss' | 'spikes' | 'vent' | 'lift' | 'spring';
/** What this run has met, in order, and when it met the last. None is noted in its first seconds. */
export const Lessons = defineResource('Lessons', { learnt: [] as Lesson[], at: 6 });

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

/** The level's ground, as the controller takes it. */
export function groundOf(world: ReadonlyWorld): Terrain {
  const cave = caveOf(world);
  return cave.level.features ? terrainOn(cave.grid) : cave;
}

/** The beagles that can act and be hurt just now. */
export function exploringBeagles(world: ReadonlyWorld): Entity[] {
  if (world.resource(Visit).stage !== 'exploring') return [];
  return world.query(Beagle).filter((beagle) => isStanding(world, beagle));
}

export function hasPower(world: ReadonlyWorld, beagle: Entity, kind: PowerKind): boolean {
  return world.has(beagle, Powers) && world.store(Powers)[kind][beagle] > 0;
}

export function speciesOf(world: ReadonlyWorld, enemy: Entity): Species {
  return SPECIES[world.store(Enemy).species[enemy]];
}
