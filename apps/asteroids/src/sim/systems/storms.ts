import {
  atan2,
  clamp,
  type Entity,
  hypot,
  Lifetime,
  offsetBetween,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  type Vector,
  Velocity,
  type World,
} from '@playhead/core';
import { Asteroid, Bullet, Ship, Storm, type StormKind } from '../components';
import { StormBroke, StormWarned } from '../events';
import { distanceBetween } from '../players';
import { FallingComet, StormFront } from '../prefabs';
import { planOf } from '../sectors';
import { Tuning } from '../tuning';
import { clearPlace } from './asteroids';
import { hitShip } from './hits';
import { veerTowards } from './steering';

export function stormInterval(world: World): number {
  const { min, max } = world.tuning(Tuning).storm.interval;
  return world.random('storms').range(min, max);
}

/** How far it is from a place to the arena's edge, in a direction. It stops a unit short. */
function distanceToEdge(world: ReadonlyWorld, from: Vector, angle: number): number {
  const { x, y, width, height } = world.tuning(Tuning).arena;
  const way = polar(angle, 1);
  const across = way.x === 0 ? Infinity : (x + (way.x > 0 ? width : 0) - from.x) / way.x;
  const down = way.y === 0 ? Infinity : (y + (way.y > 0 ? height : 0) - from.y) / way.y;
  return Math.max(0, Math.min(across, down) - 1);
}

function warn(world: World, kind: StormKind, place: Vector, angle: number, delay = 0): void {
  const { storm: tuning } = world.tuning(Tuning);
  const startsAt = world.time + tuning.warning + delay;
  const endsAt = startsAt + (kind === 'comets' ? 0 : tuning[kind].seconds);
  const storm = world.spawn(
    StormFront,
    Storm({ kind, startsAt, endsAt }),
    Position(place),
    Rotation({ angle }),
  );
  if (delay === 0) world.emit(StormWarned, { storm });
}

/** Comets fall side by side, and the first is aimed at `target`. */
function warnOfComets(world: World, target: Vector): void {
  const { arena, storm } = world.tuning(Tuning);
  const random = world.random('storms');
  const angle = random.angle();
  for (let i = 0; i < storm.comets.count; i++) {
    const { x, y } =
      i === 0
        ? target
        : {
            x: arena.x + arena.width * random.range(0.2, 0.8),
            y: arena.y + arena.height * random.range(0.2, 0.8),
          };
    const back = polar(angle, distanceToEdge(world, { x, y }, angle + Math.PI));
    warn(world, 'comets', { x: x - back.x, y: y - back.y }, angle, i * storm.comets.gap);
  }
}

/** A flare crosses the whole arena, along or across, and never lies on the seam. */
function warnOfFlare(world: World, target: Vector): void {
  const { arena, storm } = world.tuning(Tuning);
  const inside = (value: number, start: number, size: number): number => {
    const margin = Math.min(storm.flare.width, size) / 2;
    return clamp(value, start + margin, start + size - margin);
  };
  const middle = { x: arena.x + arena.width / 2, y: arena.y + arena.height / 2 };
  if (world.random('storms').chance(0.5)) {
    warn(world, 'flare', { ...middle, y: inside(target.y, arena.y, arena.height) }, 0);
  } else {
    warn(world, 'flare', { ...middle, x: inside(target.x, arena.x, arena.width) }, Math.PI / 2);
  }
}

/** Gives warning of a storm. Comets and flares make for one of the ships. */
export function summonStorm(world: World, kind: StormKind): void {
  if (!world.first(Ship)) return;
  const random = world.random('storms');
  const target = world.get(random.pick(world.query(Ship)), Position);
  if (kind === 'comets') warnOfComets(world, target);
  else if (kind === 'flare') warnOfFlare(world, target);
  else warn(world, kind, kind === 'well' ? clearPlace(world) : target, random.angle());
}

export function forecastStorm(world: World): void {
  const { storms } = planOf(world);
  if (storms && world.first(Asteroid)) summonStorm(world, world.random('storms').pick(storms));
}

function launchComet(world: World, storm: Entity): void {
  const { speed } = world.tuning(Tuning).storm.comets;
  const place = world.get(storm, Position);
  const { angle } = world.get(storm, Rotation);
  world.spawn(
    FallingComet,
    Position(place),
    Rotation({ angle }),
    Velocity(polar(angle, speed)),
    Lifetime({ seconds: distanceToEdge(world, place, angle) / speed }),
  );
}

/** Carries an entity along for one tick. Its own velocity stays, so a ship still flies as it points. */
function carry(world: World, entity: Entity, angle: number, speed: number): void {
  // What died earlier in this phase would never be wrapped back into the arena.
  if (!world.isAlive(entity)) return;
  const { x, y } = world.store(Position);
  const step = polar(angle, speed * world.dt);
  x[entity] += step.x;
  y[entity] += step.y;
}

function blowGale(world: World, storm: Entity): void {
  const { shipDrift, rockDrift } = world.tuning(Tuning).storm.gale;
  const { angle } = world.get(storm, Rotation);
  for (const ship of world.query(Ship)) carry(world, ship, angle, shipDrift);
  for (const rock of world.query(Asteroid)) carry(world, rock, angle, rockDrift);
}

function pullIntoWell(world: World, storm: Entity): void {
  const { reach, pull, bend } = world.tuning(Tuning).storm.well;
  const centre = world.get(storm, Position);
  for (const entity of [...world.query(Ship), ...world.query(Bullet), ...world.query(Asteroid)]) {
    const { x, y } = offsetBetween(world, world.get(entity, Position), centre);
    const strength = 1 - hypot(x, y) / reach;
    if (strength <= 0) continue;
    if (world.has(entity, Ship)) carry(world, entity, atan2(y, x), pull * strength);
    else veerTowards(world, entity, atan2(y, x), bend * strength);
    if (!world.has(entity, Bullet)) continue;
    const velocity = world.get(entity, Velocity);
    world.add(entity, Rotation({ angle: atan2(velocity.y, velocity.x) }));
  }
}

export function blowStorms(world: World): void {
  for (const storm of world.query(Storm)) {
    const { kind, startsAt, endsAt, hasStarted } = world.get(storm, Storm);
    if (world.time < startsAt) continue;
    if (!hasStarted) {
      world.add(storm, Storm({ hasStarted: true }));
      world.emit(StormBroke, { storm });
      if (kind === 'comets') launchComet(world, storm);
    }
    if (world.time >= endsAt) world.despawn(storm);
    else if (kind === 'gale') blowGale(world, storm);
    else if (kind === 'well') pullIntoWell(world, storm);
  }
}

/** How far a place is outside the part of a storm that kills, or will. It is negative inside. */
export function clearanceOf(world: ReadonlyWorld, storm: Entity, place: Vector): number {
  const { flare, well, comets } = world.tuning(Tuning).storm;
  const { kind } = world.get(storm, Storm);
  const origin = world.get(storm, Position);
  if (kind === 'gale') return Infinity;
  if (kind === 'well') return distanceBetween(world, origin, place) - well.radius;
  const along = polar(world.get(storm, Rotation).angle, 1);
  const aside = Math.abs((place.x - origin.x) * along.y - (place.y - origin.y) * along.x);
  return aside - (kind === 'flare' ? flare.width / 2 : comets.radius);
}

export function burnShips(world: World): void {
  for (const storm of world.query(Storm)) {
    if (!world.get(storm, Storm).hasStarted) continue;
    for (const ship of world.query(Ship)) {
      if (clearanceOf(world, storm, world.get(ship, Position)) < 0) hitShip(world, ship, storm);
    }
  }
}
