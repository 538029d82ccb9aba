import {
  approach,
  clamp,
  type Entity,
  hypot,
  Position,
  polar,
  type ReadonlyWorld,
  Rotation,
  shortestWay,
  type Vector,
  Velocity,
} from '@playhead/core';
import { Storm } from '../sim/components';
import { clearanceOf } from '../sim/systems/storms';
import { Tuning } from '../sim/tuning';
import type { Sighting } from './sight';

/** A way to fly: turn to a heading, with or without thrust. */
export interface Course {
  readonly heading: number;
  readonly thrust: boolean;
}

/** It looks this many steps ahead, each of this many seconds. */
const STEPS = 12;
const STEP = 0.08;
/** The gap, in world units, that it wants between itself and anything passing. */
const MARGIN = 20;
/** It keeps further from storms, which move a ship as well as harm it. */
const STORM_MARGIN = 45;
const ESCAPES = [0, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2];

/** Where a course would take the ship at each step, from where it is now. */
function pathOf(world: ReadonlyWorld, ship: Entity, { heading, thrust }: Course): Vector[] {
  const tuning = world.tuning(Tuning).ship;
  const velocity = world.get(ship, Velocity);
  const mostTurn = tuning.turnSpeed * STEP;
  let { angle } = world.get(ship, Rotation);
  let speed = hypot(velocity.x, velocity.y);
  let place = { x: 0, y: 0 };
  return Array.from({ length: STEPS }, () => {
    angle += clamp(shortestWay(angle, heading), -mostTurn, mostTurn);
    speed = thrust
      ? approach(speed, tuning.maxSpeed, tuning.thrust * STEP)
      : approach(speed, 0, tuning.drag * STEP);
    const step = polar(angle, speed * STEP);
    place = { x: place.x + step.x, y: place.y + step.y };
    return place;
  });
}

/** How bad a course is: 0 if it is clear, and more the nearer and the sooner it comes to harm. */
export function riskOf(
  world: ReadonlyWorld,
  ship: Entity,
  course: Course,
  dangers: readonly Sighting[],
): number {
  const { radius: hull } = world.tuning(Tuning).ship;
  const start = world.get(ship, Position);
  let risk = 0;
  for (const [step, { x, y }] of pathOf(world, ship, course).entries()) {
    const time = (step + 1) * STEP;
    let nearness = 0;
    for (const { offset, velocity, radius } of dangers) {
      const across = offset.x + velocity.x * time - x;
      const down = offset.y + velocity.y * time - y;
      const gap = Math.sqrt(across * across + down * down) - radius - hull;
      if (gap < MARGIN) nearness += Math.min(2, 1 - gap / MARGIN);
    }
    for (const storm of world.query(Storm)) {
      const gap = clearanceOf(world, storm, { x: start.x + x, y: start.y + y });
      if (gap < STORM_MARGIN) nearness += (1 - gap / STORM_MARGIN) / 2;
    }
    risk += (nearness * nearness) / (step + 1);
  }
  return risk;
}

/** The course that it wants, or one that is much safer. */
export function safestCourse(
  world: ReadonlyWorld,
  ship: Entity,
  wanted: Course,
  dangers: readonly Sighting[],
): Course {
  let best = wanted;
  let least = 0.7 * riskOf(world, ship, wanted, dangers);
  if (least < 0.02) return wanted;
  const { angle } = world.get(ship, Rotation);
  const courses = ESCAPES.flatMap((turn) =>
    [false, true].map((thrust) => ({ heading: angle + turn, thrust })),
  );
  for (const course of [{ ...wanted, thrust: false }, ...courses]) {
    const risk = riskOf(world, ship, course, dangers);
    if (risk < least) [best, least] = [course, risk];
  }
  return best;
}
