import {
  atan2,
  Died,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  Spin,
  type Vector,
  Velocity,
  Wave,
  type World,
} from '@playhead/core';
import { Asteroid } from '../components';
import { distanceBetween, shipOf, startOf } from '../players';
import { type AsteroidSize, asteroids } from '../prefabs';
import { Tuning } from '../tuning';

const PIECES = { large: 'medium', medium: 'small', small: undefined } as const;
/** Enough to find a clear place whenever the tuning leaves one. */
const TRIES = 100;
/** Waves stop growing here: a tuning that clears each at once would otherwise fill the world. */
const LARGEST_WAVE = 300;

function spawnAsteroid(world: World, size: AsteroidSize, place: Vector, course: number): void {
  const { asteroid, wave } = world.tuning(Tuning);
  const random = world.random('asteroids');
  const pace = 1 + wave.speedUp * (world.resource(Wave).number - 1);
  const spread = 1 + random.range(-asteroid.speedSpread, asteroid.speedSpread);
  world.spawn(
    asteroids[size],
    Asteroid({ outline: random.integer(0, 0xffff) }),
    Position(place),
    Velocity(polar(course, asteroid[size].speed * pace * spread)),
    Rotation({ angle: random.angle() }),
    Spin({ speed: random.range(-asteroid.maxSpin, asteroid.maxSpin) }),
  );
}

function clearPlace(world: World): Vector {
  const { arena, wave } = world.tuning(Tuning);
  const random = world.random('asteroids');
  const keepClear = Array.from({ length: world.players }, (_, player) => {
    const ship = shipOf(world, player);
    return ship ? world.get(ship, Position) : startOf(world, player).place;
  });
  for (let tries = 1; ; tries++) {
    const x = arena.x + random.range(0, arena.width);
    const y = arena.y + random.range(0, arena.height);
    const isClear = keepClear.every(
      (place) => distanceBetween(world, place, { x, y }) >= wave.clearance,
    );
    if (isClear || tries === TRIES) return { x, y };
  }
}

/** How many asteroids a wave starts with. */
export function waveSize(world: ReadonlyWorld, wave: number): number {
  const tuning = world.tuning(Tuning);
  const extra = tuning.team.extraAsteroids * (world.players - 1);
  return Math.min(LARGEST_WAVE, tuning.wave.firstSize + wave - 1 + extra);
}

export function spawnWave(world: World, wave: number): void {
  const count = waveSize(world, wave);
  for (let i = 0; i < count; i++) {
    spawnAsteroid(world, 'large', clearPlace(world), world.random('asteroids').angle());
  }
}

export function splitAsteroids(world: World): void {
  const { veer } = world.tuning(Tuning).asteroid;
  for (const { entity } of world.events(Died)) {
    const piece = world.has(entity, Asteroid) && PIECES[world.get(entity, Asteroid).size];
    if (!piece) continue;
    const { x, y } = world.get(entity, Velocity);
    for (const side of [-1, 1]) {
      const course = atan2(y, x) + side * world.random('asteroids').range(veer.min, veer.max);
      spawnAsteroid(world, piece, world.get(entity, Position), course);
    }
  }
}
