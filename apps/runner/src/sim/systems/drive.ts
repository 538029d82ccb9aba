import { clamp, Position, Velocity, type World } from '@playhead/core';
import { actions } from '../actions';
import { Sphere } from '../components';
import { distanceOf, isWrecked, laneX, speedAt, sphereOf } from '../course';
import { Steered } from '../events';
import { LANES, Tuning } from '../tuning';

/** Moves the sphere's aim one lane for each press. */
export function steer(world: World): void {
  const sphere = sphereOf(world);
  const { lane } = world.store(Sphere);
  const { input } = world;
  const direction = Number(input.pressed(actions.right)) - Number(input.pressed(actions.left));
  const next = clamp(lane[sphere] + direction, 0, LANES - 1);
  if (next === lane[sphere] || isWrecked(world)) return;
  lane[sphere] = next;
  world.emit(Steered, { direction });
}

/** Rolls the sphere forwards and towards its lane. */
export function roll(world: World): void {
  if (isWrecked(world)) return;
  const sphere = sphereOf(world);
  const tuning = world.tuning(Tuning);
  const velocity = world.store(Velocity);
  const sideways = tuning.road.laneWidth / tuning.sphere.laneChangeTime;
  const toLane = laneX(world, world.store(Sphere).lane[sphere]) - world.store(Position).x[sphere];
  velocity.x[sphere] = clamp(toLane / world.dt, -sideways, sideways);
  velocity.y[sphere] = -speedAt(world, distanceOf(world, sphere));
}

/** Stops a wrecked sphere where it is. */
export function haltWreck(world: World): void {
  if (isWrecked(world)) world.add(sphereOf(world), Velocity({ x: 0, y: 0 }));
}
