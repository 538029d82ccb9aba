import {
  atan2,
  Damaged,
  Died,
  type Entity,
  Health,
  ownerOf,
  type Part,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  Spin,
  TAU,
  type Vector,
  Velocity,
  type World,
  Worth,
} from '@playhead/core';
import { Asteroid, Bullet, type RockKind, Ship } from '../components';
import { bearingToShip, distanceBetween, shipOf, startOf } from '../players';
import { type AsteroidSize, asteroids } from '../prefabs';
import { planOf } from '../sectors';
import { Tuning } from '../tuning';
import { startBlast } from './blasts';
import { veerTowards } from './steering';

const PIECES = { large: 'medium', medium: 'small', small: undefined } as const;
/** Enough to find a clear place whenever the tuning leaves one. */
const TRIES = 100;

/** The size at which each kind of rock arrives. */
const WHOLE = {
  stone: 'large',
  ice: 'large',
  explosive: 'medium',
  armoured: 'large',
  magnetic: 'medium',
} as const;

/** What sets a rock apart from stone. Its pieces are worth what stone of their size is. */
function traits(world: ReadonlyWorld, kind: RockKind, size: AsteroidSize): Part[] {
  if (kind === 'stone' || size !== WHOLE[kind]) return [];
  const { rocks } = world.tuning(Tuning);
  const hits = kind === 'armoured' ? rocks.armoured.hits : 1;
  return [Worth({ points: rocks[kind].points }), Health({ current: hits, max: hits })];
}

export function spawnAsteroid(
  world: World,
  kind: RockKind,
  place: Vector,
  course: number,
  size: AsteroidSize = WHOLE[kind],
): void {
  const { asteroid, wave } = world.tuning(Tuning);
  const random = world.random('asteroids');
  const pace = 1 + wave.speedUp * planOf(world).rank;
  const spread = 1 + random.range(-asteroid.speedSpread, asteroid.speedSpread);
  world.spawn(
    asteroids[size],
    Asteroid({ kind, outline: random.integer(0, 0xffff) }),
    Position(place),
    Velocity(polar(course, asteroid[size].speed * pace * spread)),
    Rotation({ angle: random.angle() }),
    Spin({ speed: random.range(-asteroid.maxSpin, asteroid.maxSpin) }),
    ...traits(world, kind, size),
  );
}

/** A place that is well away from every ship, and from where an absent one will return. */
export function clearPlace(world: World): Vector {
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

function split(world: World, rock: Entity, kind: RockKind): void {
  const piece = PIECES[world.get(rock, Asteroid).size];
  if (!piece) return;
  const { veer } = world.tuning(Tuning).asteroid;
  const { x, y } = world.get(rock, Velocity);
  for (const side of [-1, 1]) {
    const course = atan2(y, x) + side * world.random('asteroids').range(veer.min, veer.max);
    spawnAsteroid(world, kind, world.get(rock, Position), course, piece);
  }
}

function shatter(world: World, rock: Entity): void {
  const { splinters } = world.tuning(Tuning).rocks.ice;
  const first = world.random('asteroids').angle();
  for (let i = 0; i < splinters; i++) {
    spawnAsteroid(world, 'ice', world.get(rock, Position), first + (TAU * i) / splinters, 'small');
  }
}

export function splitAsteroids(world: World): void {
  for (const { entity, by } of world.events(Died)) {
    if (!world.has(entity, Asteroid)) continue;
    const { kind, size } = world.get(entity, Asteroid);
    if (kind === 'explosive') {
      const { fuse, reach } = world.tuning(Tuning).rocks.explosive;
      startBlast(world, entity, { source: 'rock', reach, fuse, player: ownerOf(world, by) });
    } else if (kind === 'ice' && size === 'large') {
      shatter(world, entity);
    } else {
      split(world, entity, kind === 'armoured' ? 'stone' : kind);
    }
  }
}

/** A bullet that armour stops pushes the rock back. */
export function knockArmour(world: World): void {
  const velocity = world.store(Velocity);
  for (const { entity, by } of world.events(Damaged)) {
    if (!by || !world.has(by, Bullet) || !world.has(entity, Asteroid)) continue;
    if (!world.isAlive(entity)) continue;
    const push = polar(world.get(by, Rotation).angle, world.tuning(Tuning).rocks.armoured.knock);
    velocity.x[entity] += push.x;
    velocity.y[entity] += push.y;
  }
}

export function steerMagnets(world: World): void {
  if (!world.first(Ship)) return;
  const { turnSpeed } = world.tuning(Tuning).rocks.magnetic;
  const { kind } = world.store(Asteroid);
  for (const rock of world.query(Asteroid)) {
    if (kind[rock] !== 'magnetic') continue;
    veerTowards(world, rock, bearingToShip(world, world.get(rock, Position)), turnSpeed);
  }
}
