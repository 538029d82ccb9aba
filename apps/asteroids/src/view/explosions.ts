import {
  Collider,
  clamp,
  Died,
  type Entity,
  Position,
  type ReadonlyWorld,
  type Vector,
  WaveBegan,
} from '@playhead/core';
import { createFloatingText, createParticles, playerColor, showScores } from '@playhead/render';
import { Asteroid, Saucer, Ship } from '../sim/components';
import { SaucerArrived, ShipArrived } from '../sim/events';
import { pilotOf } from '../sim/players';
import type { Stage } from './art/art';
import { FONT, palette } from './palette';
import { showWreckage } from './wreckage';

/** The radius at which the ring's texture is drawn. */
const RING = 100;
/** A blast of at least this radius shakes the screen. */
const BIG = 40;
const LABEL_RISE = 60;
/** Room at the edges for a label, and at the top for the HUD too. */
const LABEL_MARGIN = { side: 55, top: 95 };

function colorOf(world: ReadonlyWorld, entity: Entity): string {
  if (world.has(entity, Asteroid)) return palette[world.get(entity, Asteroid).size];
  if (world.has(entity, Saucer)) return palette[world.get(entity, Saucer).kind];
  return world.has(entity, Ship) ? playerColor(pilotOf(world, entity)) : palette.enemyFire;
}

/** Rocks burst at their own size, and craft at more. */
function blastRadius(world: ReadonlyWorld, entity: Entity): number {
  if (world.has(entity, Ship)) return 80;
  return world.has(entity, Saucer) ? 55 : world.get(entity, Collider).radius;
}

export function showExplosions(stage: Stage): void {
  const { textures, camera } = stage;
  const shared = { layer: 'effects', blend: 'add' } as const;
  const flashes = createParticles(stage, {
    ...shared,
    texture: textures.flash,
    speed: 0,
    seconds: 0.3,
  });
  const rings = createParticles(stage, {
    ...shared,
    texture: textures.ring,
    speed: 0,
    seconds: 0.45,
  });
  const sparks = createParticles(stage, {
    ...shared,
    texture: textures.spark,
    seconds: [0.3, 0.8],
    drag: 2.6,
    align: true,
    scale: [1.2, 0.3],
  });
  const shards = createParticles(stage, {
    ...shared,
    texture: textures.shard,
    seconds: [0.7, 1.4],
    drag: 1,
    spin: [-6, 6],
    size: [0.5, 1.3],
  });
  // In the overlay, the numbers stay upright when the arena lies on its side.
  const labels = createFloatingText(stage, {
    layer: stage.overlay,
    font: FONT,
    size: 26,
    color: '#fff',
  });

  function explode(at: Vector, radius: number, tint: string): void {
    flashes.burst({ ...at, count: 1, tint, scale: [radius / 22, radius / 15] });
    flashes.burst({ ...at, count: 1, tint: '#fff3d6', scale: [radius / 28, 0.2], seconds: 0.2 });
    const reach = (40 + 2.2 * radius) / RING;
    rings.burst({ ...at, count: 1, tint, scale: [reach / 4, reach] });
    sparks.burst({
      ...at,
      count: 8 + radius / 2,
      tint: [tint, tint, palette.flame],
      speed: [140, 380 + 5 * radius],
    });
    shards.burst({ ...at, count: 2 + radius / 5, tint, radius: radius / 2, speed: [50, 190] });
    if (radius >= BIG) camera.shake(radius / 7, radius / 140);
  }

  function warpIn(world: ReadonlyWorld, entity: Entity): void {
    const look = { ...world.get(entity, Position), count: 1, tint: colorOf(world, entity) };
    rings.burst({ ...look, scale: [1.5, 0.3], alpha: [0.1, 1], seconds: 0.3 });
    flashes.burst({ ...look, scale: [2.4, 0.6], seconds: 0.5 });
  }

  stage.on(Died, ({ entity }, world) => {
    explode(world.get(entity, Position), blastRadius(world, entity), colorOf(world, entity));
  });
  showScores(stage, labels, {
    label(points, at, player) {
      // Behind the title, the numbers would run into its words.
      if (!stage.hasHud) return undefined;
      const isPrize = points > 100;
      const { x, y } = camera.toView(at);
      return {
        ...(isPrize && { size: 38, color: palette.enemyFire }),
        ...(player !== undefined && { color: playerColor(player) }),
        x: clamp(x, LABEL_MARGIN.side, stage.size.width - LABEL_MARGIN.side),
        y: Math.max(y, LABEL_MARGIN.top),
        // Near the top it sinks instead.
        rise: y < LABEL_MARGIN.top + LABEL_RISE ? -LABEL_RISE : LABEL_RISE,
      };
    },
  });
  stage.on(ShipArrived, ({ ship }, world) => warpIn(world, ship));
  stage.on(SaucerArrived, ({ saucer }, world) => warpIn(world, saucer));
  stage.on(WaveBegan, (_, world) => {
    for (const asteroid of world.query(Asteroid)) warpIn(world, asteroid);
  });
  for (const player of textures.ships.keys()) showWreckage(stage, player);
}
