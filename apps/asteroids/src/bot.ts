import {
  atan2,
  type Bot,
  Collider,
  clamp,
  type Entity,
  hypot,
  offsetBetween,
  Position,
  type ReadonlyWorld,
  Rotation,
  shortestWay,
  type Vector,
  Velocity,
} from '@playhead/core';
import type { actions } from './sim/actions';
import { Hazard, Saucer, SaucerBullet } from './sim/components';
import { shipOf } from './sim/players';
import { Tuning } from './sim/tuning';

/** How many seconds ahead it looks for something that will hit it. */
const FORESIGHT = 1.2;
/** The gap, in world units, that it wants between itself and anything passing. */
const MARGIN = 14;

interface Sighting {
  readonly entity: Entity;
  readonly offset: Vector;
  readonly velocity: Vector;
  readonly radius: number;
  readonly distance: number;
  /** Whether it would hit a ship that stood still. */
  readonly isThreat: boolean;
}

function sight(world: ReadonlyWorld, ship: Entity, entity: Entity): Sighting {
  const offset = offsetBetween(world, world.get(ship, Position), world.get(entity, Position));
  const velocity = world.get(entity, Velocity);
  const { radius } = world.get(entity, Collider);
  const closing = -(offset.x * velocity.x + offset.y * velocity.y);
  const speedSquared = velocity.x * velocity.x + velocity.y * velocity.y;
  const time = clamp(closing / (speedSquared || 1), 0, FORESIGHT);
  const miss = hypot(offset.x + velocity.x * time, offset.y + velocity.y * time);
  const isThreat = miss < radius + world.get(ship, Collider).radius + MARGIN;
  return { entity, offset, velocity, radius, distance: hypot(offset.x, offset.y), isThreat };
}

/** Shoots whatever is most pressing, and flies out of the way of bullets. */
export function createBot(player = 0): Bot<typeof actions> {
  return ({ world }) => {
    const ship = shipOf(world, player);
    if (!ship) return {};
    const tuning = world.tuning(Tuning);
    const { angle } = world.get(ship, Rotation);
    const sightings = world.query(Hazard).map((hazard) => sight(world, ship, hazard));
    const isBullet = ({ entity }: Sighting): boolean => world.has(entity, SaucerBullet);
    const thrust = sightings.some((sighting) => isBullet(sighting) && sighting.isThreat);

    const urgency = ({ entity, distance, radius, isThreat }: Sighting): number =>
      (distance - radius) / (isThreat ? 8 : world.has(entity, Saucer) ? 3 : 1);
    const [target] = sightings.filter((s) => !isBullet(s)).sort((a, b) => urgency(a) - urgency(b));
    if (!target) return { thrust };

    const flight = target.distance / tuning.bullet.speed;
    const { offset, velocity } = target;
    const error = shortestWay(
      angle,
      atan2(offset.y + velocity.y * flight, offset.x + velocity.x * flight),
    );
    return {
      turn: clamp(error / (tuning.ship.turnSpeed * world.dt), -1, 1),
      thrust,
      fire: Math.abs(error) * target.distance < target.radius,
    };
  };
}
