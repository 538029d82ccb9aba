import { damage, type Entity, entitiesWithin, ownerOf, Position, type World } from '@playhead/core';
import { Blast, Boss, Hazard, Ship } from '../components';
import { Detonated } from '../events';
import { ownership } from '../players';
import { Shockwave } from '../prefabs';
import { Tuning } from '../tuning';
import { hitShip } from './hits';

interface BlastOptions {
  readonly source: 'rock' | 'bomb' | 'boss';
  readonly reach: number;
  /** Seconds of warning. */
  readonly fuse?: number;
  /** Who is paid for what it destroys. */
  readonly player?: number;
}

/** Sets off a blast where an entity is. */
export function startBlast(
  world: World,
  at: Entity,
  { source, reach, fuse = 0, player }: BlastOptions,
): void {
  world.spawn(
    Shockwave,
    Blast({ source, reach, startsAt: world.time + fuse }),
    Position(world.get(at, Position)),
    ...ownership(world, player),
  );
}

function strike(world: World, blast: Entity, victim: Entity): void {
  const { source, hasHitBoss } = world.get(blast, Blast);
  if (world.has(victim, Ship) && source === 'rock') hitShip(world, victim, blast);
  const isBoss = world.has(victim, Boss);
  if (!world.has(victim, Hazard) || (isBoss && hasHitBoss)) return;
  if (isBoss) world.add(blast, Blast({ hasHitBoss: true }));
  damage(world, victim, world.tuning(Tuning).blast.damage, blast);
}

/** A blast strikes all that it covers on each tick, so it also takes the pieces of what it breaks. */
export function spreadBlasts(world: World): void {
  const { startsAt, radius, reach } = world.store(Blast);
  const { speed } = world.tuning(Tuning).blast;
  for (const blast of world.query(Blast)) {
    if (world.time < startsAt[blast]) continue;
    if (radius[blast] === 0)
      world.emit(Detonated, { blast, player: world.players === 1 ? 0 : ownerOf(world, blast) });
    radius[blast] = Math.min(reach[blast], radius[blast] + speed * world.dt);
    for (const victim of entitiesWithin(world, world.get(blast, Position), radius[blast])) {
      strike(world, blast, victim);
    }
    if (radius[blast] === reach[blast]) world.despawn(blast);
  }
}
