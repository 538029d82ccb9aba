import {
  Collider,
  Damaged,
  Died,
  type Entity,
  Position,
  playerColor,
  polar,
  type ReadonlyWorld,
  Rotation,
  WaveBegan,
} from '@playhead/core';
import { Asteroid, Beam, Blast, Boss, Bullet, Guard, Saucer, Ship } from '../sim/components';
import { Detonated, SaucerArrived, ShipArrived } from '../sim/events';
import { pilotOf } from '../sim/players';
import { planOf } from '../sim/sectors';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import type { Bursts } from './bursts';
import { BOSS_COLORS, palette } from './palette';
import { rockColor } from './rocks';
import { showWreckage } from './wreckage';

function colorOf(world: ReadonlyWorld, entity: Entity): string {
  if (world.has(entity, Asteroid)) return rockColor(world, entity);
  if (world.has(entity, Saucer)) return palette[world.get(entity, Saucer).kind];
  if (world.has(entity, Boss) || world.has(entity, Guard)) return BOSS_COLORS[planOf(world).sector];
  return world.has(entity, Ship) ? playerColor(pilotOf(world, entity)) : palette.enemyFire;
}

/** Rocks burst at their own size, and craft at more. */
function blastRadius(world: ReadonlyWorld, entity: Entity): number {
  if (world.has(entity, Ship)) return 80;
  return world.has(entity, Saucer) ? 55 : world.get(entity, Collider).radius;
}

/** The way that a shot was going, if it was a shot that did it. */
function shotAngle(world: ReadonlyWorld, by: Entity | undefined): number | undefined {
  const isShot = by !== undefined && (world.has(by, Bullet) || world.has(by, Beam));
  return isShot ? world.get(by, Rotation).angle : undefined;
}

/** Hits, deaths and arrivals. */
export function showExplosions(stage: Stage, bursts: Bursts): void {
  function warpIn(world: ReadonlyWorld, entity: Entity): void {
    bursts.gather(world.get(entity, Position), colorOf(world, entity));
  }

  stage.on(Died, ({ entity, by }, world) => {
    const at = world.get(entity, Position);
    bursts.explode(at, blastRadius(world, entity), colorOf(world, entity), shotAngle(world, by));
  });
  stage.on(Damaged, ({ entity, by }, world) => {
    const angle = shotAngle(world, by);
    if (angle === undefined || !world.isAlive(entity)) return;
    const { x, y } = world.get(entity, Position);
    const back = polar(angle, world.get(entity, Collider).radius);
    bursts.glance({ x: x - back.x, y: y - back.y }, angle);
  });
  stage.on(Detonated, ({ blast, player = 0 }, world) => {
    const { source, reach } = world.get(blast, Blast);
    const tint = { rock: '#ff8a1f', bomb: playerColor(player), boss: '#ffffff' }[source];
    const seconds = reach / world.tuning(Tuning).blast.speed;
    bursts.detonate(world.get(blast, Position), reach, seconds, tint);
  });
  stage.on(ShipArrived, ({ ship }, world) => warpIn(world, ship));
  stage.on(SaucerArrived, ({ saucer }, world) => warpIn(world, saucer));
  stage.on(WaveBegan, (_, world) => {
    for (const asteroid of world.query(Asteroid)) warpIn(world, asteroid);
  });
  for (const player of stage.textures.ships.keys()) showWreckage(stage, player);
}
