import { Climb, isAirborne, type World } from '@playhead/core';
import { actions } from '../actions';
import { Obstacle, Row, Sphere } from '../components';
import { isWrecked, obstaclesAhead, secondsTo, sphereOf, springOf } from '../course';
import { Blasted, Jumped, Refused, Sprang } from '../events';
import { earlyJump, recharging, refusals } from '../timers';
import { Tuning } from '../tuning';

const REFUSAL_SECONDS = 1.6;
/** How long the sphere takes to roll the length of a spring. */
const SPRING_SECONDS = 0.1;

/** Takes a move's cost, if the sphere can afford it. */
function pay(world: World, move: 'jump' | 'special'): boolean {
  if (isWrecked(world)) return false;
  const sphere = sphereOf(world);
  const { ability } = world.store(Sphere);
  const { cost } = world.tuning(Tuning)[move];
  if (ability[sphere] < cost) {
    for (const timer of Object.values(refusals)) world.stopTimer(timer);
    world.startTimer(refusals[move], REFUSAL_SECONDS);
    world.emit(Refused, { move });
    return false;
  }
  ability[sphere] -= cost;
  return true;
}

function leap(world: World): void {
  const { height, time } = world.tuning(Tuning).jump;
  const climb = Climb({ speed: (4 * height) / time, gravity: (8 * height) / (time * time) });
  world.add(sphereOf(world), climb);
}

/** Keeps a press of Jump that comes just before landing. */
export function rememberJump(world: World): void {
  if (world.input.pressed(actions.jump) && isAirborne(world, sphereOf(world))) {
    world.startTimer(earlyJump, world.tuning(Tuning).jump.earlyPress);
  }
}

/** Starts a jump, from the ground. */
export function jump(world: World): void {
  const isEarly = world.timeLeft(earlyJump) > 0;
  if (!(isEarly || world.input.pressed(actions.jump)) || isAirborne(world, sphereOf(world))) return;
  if (isEarly) world.stopTimer(earlyJump);
  if (!pay(world, 'jump')) return;
  leap(world);
  world.emit(Jumped, {});
}

/** A spring throws a sphere that rolls onto it over its obstacle, for nothing. */
export function bounceOffSprings(world: World): void {
  const sphere = sphereOf(world);
  const { twist, otherLane } = world.store(Row);
  for (const obstacle of world.query(Obstacle)) {
    if (twist[obstacle] !== 'spring' || isAirborne(world, sphere)) continue;
    const isOnIt = Math.abs(secondsTo(world, springOf(world, obstacle))) < SPRING_SECONDS / 2;
    if (!isOnIt || world.store(Sphere).lane[sphere] !== otherLane[obstacle]) continue;
    leap(world);
    world.emit(Sprang, {});
  }
}

/** The special ability: destroys every obstacle ahead. */
export function blast(world: World): void {
  if (!world.input.pressed(actions.special) || world.timeLeft(recharging) > 0) return;
  if (!pay(world, 'special')) return;
  if (world.rules >= 2) world.startTimer(recharging, world.tuning(Tuning).special.recharge);
  const obstacles = obstaclesAhead(world);
  for (const obstacle of obstacles) world.despawn(obstacle);
  world.emit(Blasted, { obstacles });
}
