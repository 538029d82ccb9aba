import { Climb, isAirborne, type World } from '@playhead/core';
import { actions } from '../actions';
import { Sphere } from '../components';
import { isWrecked, obstaclesAhead, sphereOf } from '../course';
import { Blasted, Jumped, Refused } from '../events';
import { refusals } from '../timers';
import { Tuning } from '../tuning';

const REFUSAL_SECONDS = 1.6;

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

/** Starts a jump, from the ground. */
export function jump(world: World): void {
  const sphere = sphereOf(world);
  if (!world.input.pressed(actions.jump) || isAirborne(world, sphere) || !pay(world, 'jump'))
    return;
  const { height, time } = world.tuning(Tuning).jump;
  world.add(sphere, Climb({ speed: (4 * height) / time, gravity: (8 * height) / (time * time) }));
  world.emit(Jumped, {});
}

/** The special ability: destroys every obstacle ahead. */
export function blast(world: World): void {
  if (!world.input.pressed(actions.special) || !pay(world, 'special')) return;
  const obstacles = obstaclesAhead(world);
  for (const obstacle of obstacles) world.despawn(obstacle);
  world.emit(Blasted, { obstacles });
}
