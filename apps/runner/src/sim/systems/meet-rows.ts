import {
  addScore,
  Collider,
  damage,
  heal,
  isAirborne,
  newContacts,
  Position,
  type World,
} from '@playhead/core';
import { Obstacle, Orb, Sphere } from '../components';
import { distanceOf, obstaclesAhead, sphereOf } from '../course';
import { Collected, Crashed } from '../events';

/** An obstacle that is hit breaks, so it hurts once. */
export function crash(world: World): void {
  for (const [sphere, obstacle] of newContacts(world, Sphere, Obstacle)) {
    const amount = world.store(Sphere).isInvincible[sphere]
      ? 0
      : world.store(Obstacle).lanes[obstacle];
    world.emit(Crashed, { obstacle, damage: amount });
    damage(world, sphere, amount, obstacle);
    world.despawn(obstacle);
  }
}

/** An orb that is touched gives its point. */
export function collectOrbs(world: World): void {
  for (const [sphere, orb] of newContacts(world, Sphere, Orb)) {
    const gives = world.store(Orb).gives[orb];
    if (gives === 'health') heal(world, sphere, 1);
    else world.store(Sphere).ability[sphere] += 1;
    world.emit(Collected, { orb, gives });
    world.despawn(orb);
  }
}

/** Notes each obstacle that the sphere is above, and scores it once it can no longer be hit. */
export function scoreJumps(world: World): void {
  const sphere = sphereOf(world);
  const { x } = world.store(Position);
  const { width, height: depth, radius } = world.store(Collider);
  const { lanes, wasJumped } = world.store(Obstacle);
  for (const obstacle of obstaclesAhead(world)) {
    const past = distanceOf(world, sphere) - distanceOf(world, obstacle);
    const reach = depth[obstacle] / 2 + radius[sphere];
    if (past <= -reach || !world.isAlive(obstacle)) continue;
    const isInLine = Math.abs(x[sphere] - x[obstacle]) < width[obstacle] / 2 + radius[sphere];
    if (isInLine && isAirborne(world, sphere)) wasJumped[obstacle] = true;
    if (past < reach) continue;
    world.store(Obstacle).isPassed[obstacle] = true;
    if (wasJumped[obstacle]) addScore(world, lanes[obstacle], world.get(obstacle, Position));
  }
}
