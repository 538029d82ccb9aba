import {
  Lives,
  type Plugin,
  type ReadonlyWorld,
  Wave,
  type World,
  waveSpawning,
} from '@playhead/core';
import { options } from '../actions';
import { Asteroid, Boss } from '../components';
import { Campaign, planOf } from '../sectors';
import { Tuning } from '../tuning';
import { clearPlace, spawnAsteroid } from './asteroids';
import { spawnBoss } from './boss';

/** Waves stop growing here: a tuning that clears each at once would otherwise fill the world. */
const LARGEST_WAVE = 300;

/** How many asteroids the current wave starts with, unless it is a boss's. */
export function waveSize(world: ReadonlyWorld): number {
  const tuning = world.tuning(Tuning);
  const { rank, sector } = planOf(world);
  const extra = tuning.team.extraAsteroids * (world.players - 1) + tuning.wave.sectorRocks * sector;
  return Math.min(LARGEST_WAVE, tuning.wave.firstSize + rank + extra);
}

/** Whether one wave is over, and the next has not begun. */
function isBetweenWaves(world: ReadonlyWorld): boolean {
  return !world.first(Asteroid) && !world.first(Boss) && !world.resource(Campaign).isWon;
}

function spawnWave(world: World): void {
  const { rocks, isBoss, sector } = planOf(world);
  if (world.rules >= 2) {
    const rocksToPickup = world.tuning(Tuning).pickup.firstAfter;
    Object.assign(world.resource(Campaign), { waveBeganAt: world.time, rocksToPickup, drops: 0 });
  }
  if (isBoss) {
    spawnBoss(world, sector);
    return;
  }
  const count = waveSize(world);
  for (let i = 0; i < count; i++) {
    spawnAsteroid(
      world,
      rocks[i % rocks.length],
      clearPlace(world),
      world.random('asteroids').angle(),
    );
  }
}

/** The stock waves, held back while a boss lives and once the run is won. */
export function waves(): Plugin {
  const stock = waveSpawning({
    of: Asteroid,
    spawn: spawnWave,
    first: (settings) => settings.option(options.level),
    pause: (settings) => settings.tuning(Tuning).wave.pause,
  });
  function advanceWaves(world: World): void {
    if (world.first(Boss) || world.resource(Campaign).isWon) return;
    for (const system of stock.systems?.prepare ?? []) system(world);
  }
  return { ...stock, systems: { prepare: [advanceWaves] } };
}

/** The number of the current wave or, between two, of the next. */
export function waveAhead(world: ReadonlyWorld): number {
  const isComing = isBetweenWaves(world) && world.resource(Lives).count > 0;
  return world.resource(Wave).number + (isComing ? 1 : 0);
}
