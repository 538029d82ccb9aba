import {
  atan2,
  clamp,
  type Entity,
  hypot,
  Position,
  type ReadonlyWorld,
  Rotation,
  Safe,
  shortestWay,
  Velocity,
  Worth,
} from '@playhead/core';
import { Asteroid, Boss, Pickup, Saucer, Weapon } from '../sim/components';
import { Tuning } from '../sim/tuning';
import { type Course, riskOf, safestCourse } from './dodge';
import { type Sighting, sight, sightDangers } from './sight';

/** What a pilot means to do next. */
export interface Plan extends Course {
  readonly fire: boolean;
  readonly bomb: boolean;
}

/** How many seconds ahead it looks for something that will hit it. */
const FORESIGHT = 1.6;
/** Nothing further than this can reach it before it plans again. */
const NEAR = 420;
/** It spends a bomb when even its best course is this bad. */
const CORNERED = 2.2;
/** It goes for a pick-up that is this near, and no faster than this. */
const FETCH = { reach: 420, speed: 150 };

function isThreat({ offset, velocity, radius }: Sighting): boolean {
  const closing = -(offset.x * velocity.x + offset.y * velocity.y);
  const speedSquared = velocity.x * velocity.x + velocity.y * velocity.y;
  const time = clamp(closing / (speedSquared || 1), 0, FORESIGHT);
  return hypot(offset.x + velocity.x * time, offset.y + velocity.y * time) < radius + 35;
}

function isWorthShooting(world: ReadonlyWorld, { entity, distance }: Sighting): boolean {
  if (!world.has(entity, Worth)) return false;
  const isExplosive =
    world.has(entity, Asteroid) && world.get(entity, Asteroid).kind === 'explosive';
  return !isExplosive || distance > world.tuning(Tuning).rocks.explosive.reach;
}

function leadOf(
  world: ReadonlyWorld,
  ship: Entity,
  { offset, velocity, distance }: Sighting,
): number {
  const hasBeam = world.has(ship, Weapon) && world.get(ship, Weapon).kind === 'beam';
  const flight = hasBeam ? 0 : distance / (world.tuning(Tuning).bullet.speed || 1);
  return atan2(offset.y + velocity.y * flight, offset.x + velocity.x * flight);
}

/** Shoots whatever is most pressing, fetches pick-ups in quiet moments, and dodges. */
export function makePlan(world: ReadonlyWorld, ship: Entity): Plan {
  const place = world.get(ship, Position);
  const { angle } = world.get(ship, Rotation);
  const dangers = sightDangers(world, place);
  const targets = dangers.filter((each) => isWorthShooting(world, each));
  const delay = (each: Sighting): number => {
    const isPrize = world.has(each.entity, Saucer) || world.has(each.entity, Boss);
    const turn = Math.abs(shortestWay(angle, atan2(each.offset.y, each.offset.x)));
    return (each.distance - each.radius + 60 * turn) / (isThreat(each) ? 6 : isPrize ? 2.5 : 1);
  };
  const delays = targets.map(delay);
  const target: Sighting | undefined = targets[delays.indexOf(Math.min(...delays))];
  const prize = world
    .query(Pickup)
    .map((pickup) => sight(world, place, pickup))
    .find(({ distance }) => distance < FETCH.reach);

  let wanted = { heading: target ? leadOf(world, ship, target) : angle, thrust: false };
  if (prize && !(target && isThreat(target))) {
    const heading = atan2(prize.offset.y, prize.offset.x);
    const { x, y } = world.get(ship, Velocity);
    wanted = {
      heading,
      thrust: Math.abs(shortestWay(angle, heading)) < 0.4 && hypot(x, y) < FETCH.speed,
    };
  }
  const near = dangers.filter(({ distance, radius }) => distance - radius < NEAR);
  const course = safestCourse(world, ship, wanted, near);
  const isLinedUp = (each: Sighting): boolean =>
    Math.abs(shortestWay(angle, leadOf(world, ship, each))) * each.distance < each.radius + 12;
  return {
    ...course,
    fire: targets.some(isLinedUp),
    bomb:
      course !== wanted && !world.has(ship, Safe) && riskOf(world, ship, course, near) > CORNERED,
  };
}
