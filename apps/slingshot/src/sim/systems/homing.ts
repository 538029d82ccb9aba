import {
  approach,
  atan2,
  clamp,
  type Entity,
  hypot,
  Position,
  polar,
  shortestWay,
  TAU,
  Velocity,
  type World,
} from '@playhead/core';
import { Body, castBodyRay, impacts } from '@playhead/physics';
import { Enemy, Homing, layers, Projectile } from '../components';
import { LockedOn } from '../events';
import { Tuning } from '../tuning';

/** Units per second squared. */
const THRUST = 1200;
/** How far ahead it looks for land, and how far to either side. */
const FEELER = 260;
const CLEARANCE = 21;
/** Radians off the straight course, in the order tried. */
const DETOURS = [0, 0.25, 0.5, 0.75, 1, 1.3, 1.6, 2];
const ROUNDING = 1e-9;

function targetOf(world: World, star: Entity): Entity | undefined {
  const { target } = world.store(Homing);
  const current = world.deref(target[star]);
  const enemies = world.query(Enemy);
  if (current !== undefined || enemies.length === 0) return current;
  const { x, y } = world.store(Position);
  const distance = (enemy: Entity): number => hypot(x[enemy] - x[star], y[enemy] - y[star]);
  const nearest = enemies.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  target[star] = world.ref(nearest);
  world.emit(LockedOn, { target: nearest });
  return nearest;
}

/** The heading nearest to the target's on which no land lies close ahead. */
function courseOf(world: World, star: Entity, target: Entity, heading: number): number {
  const from = world.get(star, Position);
  const to = world.get(target, Position);
  const direct = atan2(to.y - from.y, to.x - from.x);
  const reach = Math.min(FEELER, hypot(to.x - from.x, to.y - from.y) - CLEARANCE);
  const isClear = (course: number): boolean =>
    [-CLEARANCE, CLEARANCE].every((side) => {
      const way = polar(course, reach);
      const offset = polar(course + TAU / 4, side);
      const start = { x: from.x + offset.x, y: from.y + offset.y };
      const end = { x: start.x + way.x, y: start.y + way.y };
      return !castBodyRay(world, start, end, { mask: layers.terrain });
    });
  // It keeps to the side that it is on, or it would dither in front of a wall.
  // Dead on course it goes over the top, where in engine 1 rounding chose the side.
  const offCourse = shortestWay(direct, heading);
  const isOnCourse = world.engine > 1 && Math.abs(offCourse) < ROUNDING;
  const side = (isOnCourse ? to.x > from.x : offCourse < 0) ? -1 : 1;
  return DETOURS.map((detour) => direct + side * detour).find(isClear) ?? direct;
}

function cutMotor(world: World, star: Entity): void {
  world.remove(star, Homing);
  world.add(star, Body({ gravityScale: 1 }));
}

export function steerHomingStars(world: World): void {
  const { delay, speed, turnRate, fuel } = world.tuning(Tuning).homing;
  for (const star of world.query(Homing)) {
    const { age } = world.get(star, Projectile);
    if (age < delay) continue;
    const target = targetOf(world, star);
    if (target === undefined || age > delay + fuel) {
      cutMotor(world, star);
      continue;
    }
    const now = world.get(star, Velocity);
    const heading = atan2(now.y, now.x);
    const error = shortestWay(heading, courseOf(world, star, target, heading));
    const turn = clamp(error, -turnRate * world.dt, turnRate * world.dt);
    const velocity = polar(heading + turn, approach(hypot(now.x, now.y), speed, THRUST * world.dt));
    world.add(star, Velocity(velocity), Body({ gravityScale: 0 }));
  }
}

/** A homing star flies on through what it destroys, and stalls against anything else. */
export function stallHomingStars(world: World): void {
  for (const { a: star } of impacts(world, Homing, Body)) cutMotor(world, star);
}
