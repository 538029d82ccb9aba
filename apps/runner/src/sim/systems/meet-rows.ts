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
import { Obstacle, Orb, Row, Sphere } from '../components';
import { distanceOf, isInLine, obstaclesAhead, sphereOf } from '../course';
import { Collected, Crashed, Passed, ShieldBroke } from '../events';
import { doubling } from '../timers';
import { Tuning } from '../tuning';

/** An obstacle that is hit breaks, so it hurts once. */
export function crash(world: World): void {
  const { isInvincible, hasShield } = world.store(Sphere);
  for (const [sphere, obstacle] of newContacts(world, Sphere, Obstacle)) {
    const isSafe = isInvincible[sphere] || hasShield[sphere];
    const amount = isSafe ? 0 : world.store(Obstacle).lanes[obstacle];
    if (hasShield[sphere]) {
      hasShield[sphere] = false;
      world.emit(ShieldBroke, {});
    }
    world.emit(Crashed, { obstacle, damage: amount });
    damage(world, sphere, amount, obstacle);
    world.despawn(obstacle);
  }
}

/** An orb that is touched gives what it holds. */
export function collectOrbs(world: World): void {
  for (const [sphere, orb] of newContacts(world, Sphere, Orb)) {
    const gives = world.store(Orb).gives[orb];
    if (gives === 'health') heal(world, sphere, 1);
    if (gives === 'ability') world.store(Sphere).ability[sphere] += 1;
    if (gives === 'shield') world.store(Sphere).hasShield[sphere] = true;
    if (gives === 'star') world.startTimer(doubling, world.tuning(Tuning).novelties.star.time);
    world.emit(Collected, { orb, gives });
    world.despawn(orb);
  }
}

/** Notes each obstacle that the sphere is above or below, and scores it once it can't be hit. */
export function scoreJumps(world: World): void {
  const sphere = sphereOf(world);
  const { height: depth, radius } = world.store(Collider);
  const { lanes, wasJumped } = world.store(Obstacle);
  const { twist } = world.store(Row);
  for (const obstacle of obstaclesAhead(world)) {
    const past = distanceOf(world, sphere) - distanceOf(world, obstacle);
    const reach = depth[obstacle] / 2 + radius[sphere];
    if (past <= -reach || !world.isAlive(obstacle)) continue;
    const isHanging = twist[obstacle] === 'overhead';
    const isClear = twist[obstacle] !== 'tower' && isAirborne(world, sphere) !== isHanging;
    if (isClear && isInLine(world, obstacle)) wasJumped[obstacle] = true;
    if (past < reach) continue;
    world.store(Obstacle).isPassed[obstacle] = true;
    const way = isHanging ? 'under' : 'over';
    world.emit(Passed, { obstacle, way: wasJumped[obstacle] ? way : 'round' });
    if (!wasJumped[obstacle]) continue;
    const points = lanes[obstacle] * (world.timeLeft(doubling) > 0 ? 2 : 1);
    addScore(world, points, world.get(obstacle, Position));
  }
}
