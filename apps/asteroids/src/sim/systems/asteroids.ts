import {
  atan2,
  Died,
  hypot,
  offsetBetween,
  Position,
  polar,
  Rotation,
  Spin,
  type Vector,
  Velocity,
  Wave,
  type World,
} from '@playhead/core';
import { Asteroid, Ship } from '../components';
import { type AsteroidSize, asteroids } from '../prefabs';
import { Tuning } from '../tuning';

const PIECES = { large: 'medium', medium: 'small', small: undefined } as const;
const CENTRE = { x: 0, y: 0 };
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
  const ship = world.first(Ship);
  // A ship that is away comes back at the centre.
  const keepClear = ship ? world.get(ship, Position) : CENTRE;
  for (let tries = 1; ; tries++) {
    const x = arena.x + random.range(0, arena.width);
    const y = arena.y + random.range(0, arena.height);
    const offset = offsetBetween(world, keepClear, { x, y });
    if (hypot(offset.x, offset.y) >= wave.clearance || tries === TRIES) return { x, y };
  }
}

export function spawnWave(world: World, wave: number): void {
  const count = Math.min(LARGEST_WAVE, world.tuning(Tuning).wave.firstSize + wave - 1);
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
