import type { Vector } from '@playhead/core';
import { createParticles } from '@playhead/render';
import type { Stage } from './art/art';
import { palette } from './palette';

/** The radius at which the ring's texture is drawn. */
const RING = 100;

/** The game's ways of throwing light and rubble. */
export interface Bursts {
  /** Something of this radius breaks. Given the `angle` of a shot, its rubble flies on that way. */
  explode(at: Vector, radius: number, tint: string, angle?: number): void;
  /** A shot at this angle fails to break what it hit. */
  glance(at: Vector, angle: number): void;
  /** A blast spreads to its reach in this time. */
  detonate(at: Vector, reach: number, seconds: number, tint: string): void;
  /** Something arrives, or is gained. */
  gather(at: Vector, tint: string): void;
}

export function createBursts(stage: Stage): Bursts {
  const { textures, camera } = stage;
  const light = { layer: 'effects', blend: 'add' } as const;
  const dust = createParticles(stage, {
    layer: 'exhaust',
    texture: textures.flash,
    max: 80,
    seconds: [0.7, 1.3],
    drag: 2.2,
    alpha: [0.45, 0],
  });
  // Under the rocks, and shrinking fast, so that it is never taken for one.
  const rubble = createParticles(stage, {
    layer: 'exhaust',
    texture: textures.chunks,
    seconds: [0.5, 1.1],
    drag: 2,
    spin: [-9, 9],
    size: [0.5, 1.2],
    alpha: [1, 0.5],
  });
  const flashes = createParticles(stage, {
    ...light,
    texture: textures.flash,
    speed: 0,
    seconds: 0.3,
  });
  const rings = createParticles(stage, {
    ...light,
    texture: textures.ring,
    speed: 0,
    seconds: 0.4,
  });
  const sparks = createParticles(stage, {
    ...light,
    texture: textures.spark,
    seconds: [0.3, 0.8],
    drag: 2.6,
    align: true,
    scale: [1.4, 0.3],
  });
  const shards = createParticles(stage, {
    ...light,
    texture: textures.shard,
    seconds: [0.7, 1.4],
    drag: 1,
    spin: [-6, 6],
    size: [0.5, 1.3],
  });

  return {
    explode(at, radius, tint, angle): void {
      const onward = angle === undefined ? {} : { angle, spread: 2.2 };
      const reach = (30 + 2 * radius) / RING;
      flashes.burst({ ...at, tint, scale: [radius / 22, radius / 13], alpha: [0.7, 0] });
      flashes.burst({ ...at, tint: '#fff3d6', scale: [radius / 36, 0.2], seconds: 0.2 });
      rings.burst({ ...at, tint, scale: [reach / 4, reach] });
      dust.burst({
        ...at,
        count: radius / 12,
        tint,
        radius: radius / 2,
        speed: [30, 140],
        scale: [radius / 60, radius / 30],
      });
      rubble.burst({
        ...at,
        ...onward,
        count: 3 + radius / 4,
        tint,
        radius: 0.7 * radius,
        speed: [110, 300 + 3 * radius],
        scale: [0.6 + radius / 55, 0.1],
      });
      sparks.burst({
        ...at,
        count: 8 + radius / 2,
        tint: [tint, tint, palette.flame],
        speed: [140, 380 + 5 * radius],
      });
      shards.burst({ ...at, count: radius / 10, tint, radius: radius / 2, speed: [50, 190] });
      camera.shake(radius / 7, 0.08 + radius / 180);
    },
    glance(at, angle): void {
      flashes.burst({ ...at, tint: '#fff3d6', scale: [0.9, 0.2], seconds: 0.14 });
      sparks.burst({
        ...at,
        count: 7,
        angle: angle + Math.PI,
        spread: 2,
        speed: [180, 460],
        seconds: [0.15, 0.35],
        tint: palette.flame,
      });
    },
    detonate(at, reach, seconds, tint): void {
      const size = reach / RING;
      rings.burst({ ...at, tint, scale: [0, size], alpha: [1, 0.8], seconds });
      rings.burst({ ...at, tint: '#ffffff', scale: [0, 0.9 * size], seconds: 2 * seconds });
      flashes.burst({ ...at, tint, scale: [2.4 * size, 3 * size], seconds: 0.55 });
      flashes.burst({ ...at, tint: '#fff3d6', scale: [2 * size, 0.4], seconds: 0.35 });
      sparks.burst({
        ...at,
        count: 30 * size,
        tint: [tint, palette.flame],
        speed: [reach, 3.2 * reach],
      });
      camera.shake(7 + 2 * size, 0.5);
    },
    gather(at, tint): void {
      rings.burst({ ...at, tint, scale: [1.5, 0.3], alpha: [0.1, 1], seconds: 0.3 });
      flashes.burst({ ...at, tint, scale: [2.4, 0.6], seconds: 0.5 });
    },
  };
}
