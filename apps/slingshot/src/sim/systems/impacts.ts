import { damage, type Entity, hypot, Lifetime, Velocity, type World } from '@playhead/core';
import { Body, BodyContactBegan, impacts } from '@playhead/physics';
import { Balloon, Block, Enemy, InFlight, Projectile, Terrain } from '../components';
import { Tuning } from '../tuning';

/** The share of its speed that a star keeps after it kills an enemy. */
const FOLLOWS_ENEMY = 0.8;

function speedOf(world: World, projectile: Entity): number {
  const { vx, vy, hasHit } = world.get(projectile, Projectile);
  // After its first bump a balloon only shoves.
  return hasHit && world.has(projectile, Balloon) ? 0 : hypot(vx, vy);
}

/** The solver has bounced it off something that is no longer there, so it is sent on its way. */
function breakThrough(world: World, projectile: Entity, share: number): void {
  const { kind, vx, vy } = world.get(projectile, Projectile);
  const kept = kind === 'boulder' ? Math.max(share, FOLLOWS_ENEMY) : share;
  world.add(projectile, Velocity({ x: vx * kept, y: vy * kept }));
}

export function hitDirectly(world: World): void {
  const { star, materials } = world.tuning(Tuning);
  for (const { a: projectile, b: enemy } of impacts(world, Projectile, Enemy)) {
    if (speedOf(world, projectile) < star.killSpeed) continue;
    const result = damage(world, enemy, 1, projectile);
    if (result === 'killed') breakThrough(world, projectile, FOLLOWS_ENEMY);
  }
  for (const { a: projectile, b: block } of impacts(world, Projectile, Block)) {
    const { material } = world.get(block, Block);
    if (material === 'iron' || speedOf(world, projectile) < star.breakSpeed) continue;
    damage(world, block, 1, projectile);
    breakThrough(world, projectile, materials[material].follows);
  }
}

export function crushEnemies(world: World): void {
  const { crushSpeed, fallSpeed } = world.tuning(Tuning).enemy;
  for (const { a: enemy, b: block, speed } of impacts(world, Enemy, Block)) {
    if (speed >= crushSpeed) damage(world, enemy, 1, block);
  }
  for (const { a: enemy, speed } of impacts(world, Enemy, Terrain)) {
    if (speed >= fallSpeed) damage(world, enemy, 1);
  }
}

export function shatterBlocks(world: World): void {
  const { materials } = world.tuning(Tuning);
  for (const { a: block, speed } of impacts(world, Block, Body)) {
    const { material } = world.get(block, Block);
    if (material !== 'iron' && speed >= materials[material].shatterSpeed) damage(world, block, 1);
  }
}

export function landProjectiles(world: World): void {
  const { timeOnGround } = world.tuning(Tuning).star;
  const { seconds } = world.store(Lifetime);
  for (const { a, b } of world.events(BodyContactBegan)) {
    for (const [projectile, other] of [
      [a, b],
      [b, a],
    ]) {
      if (!world.has(projectile, Projectile)) continue;
      world.store(Projectile).hasHit[projectile] = true;
      if (!world.has(other, Terrain) || !world.has(projectile, InFlight)) continue;
      world.remove(projectile, InFlight);
      seconds[projectile] = Math.min(seconds[projectile], timeOnGround);
    }
  }
}
