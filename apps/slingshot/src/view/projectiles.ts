import { type Entity, Lifetime, type ReadonlyWorld, Velocity } from '@playhead/core';
import { CircleShape } from '@playhead/physics';
import { bindTrail, bindView, createParticles, type TrailStyle } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Laser, Projectile } from '../sim/components';
import type { ProjectileKind } from '../sim/kinds';
import { beamsOf } from '../sim/systems/laser';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';

/** `sparkles` are shed per second. */
export const trails: Record<ProjectileKind, TrailStyle & { color: string; sparkles: number }> = {
  basic: { color: '#ffe9a8', width: 24, seconds: 0.28, alpha: 0.7, sparkles: 26 },
  bomb: { color: '#ff7a52', width: 12, seconds: 0.16, alpha: 0.9, sparkles: 80 },
  multi: { color: '#9be9ff', width: 18, seconds: 0.4, alpha: 0.75, sparkles: 14 },
  homing: { color: '#c6ff7a', width: 13, seconds: 0.8, alpha: 0.8, sparkles: 34 },
  laser: { color: '#f08cff', width: 7, seconds: 0.5, alpha: 0.9, sparkles: 20 },
  balloon: { color: '#ffc4dc', width: 3.5, seconds: 0.22, alpha: 1, sparkles: 9 },
  shower: { color: '#cfd8ff', width: 40, seconds: 0.55, alpha: 0.65, sparkles: 90 },
  droplet: { color: '#fff3d9', width: 12, seconds: 0.24, alpha: 0.7, sparkles: 5 },
  boulder: { color: '#d3cfe4', width: 100, seconds: 0.18, alpha: 0.3, sparkles: 0 },
};

/** Slower than this, in units per second, it sheds nothing. */
const SPARKLING_SPEED = 150;
/** Seconds over which it shrinks away at the end of its life. */
const FADE = 0.2;

class StarView extends Container {
  readonly halo = this.addChild(new Sprite({ anchor: 0.5 }));
  readonly figure = this.addChild(new Sprite({ anchor: 0.5 }));
}

function kindOf(entity: Entity, world: ReadonlyWorld): ProjectileKind {
  return world.store(Projectile).kind[entity];
}

function showBeams(stage: Stage): void {
  const { beam: texture } = stage.textures;
  bindView(stage, Laser, {
    layer: 'sling',
    create: () => new Container({ children: [0, 1, 2, 3].map(() => new Sprite(texture)) }),
    update(view, star, world): void {
      const beams = beamsOf(world, star);
      view.visible = beams.length > 0;
      for (const [i, { length }] of beams.entries()) {
        view.children[i].rotation = (i * Math.PI) / 2;
        view.children[i].scale.x = length / texture.width;
      }
    },
  });
}

export function showProjectiles(stage: Stage): void {
  const { stars, boulder, glow, spark } = stage.textures;
  const textures = { ...stars, droplet: stars.basic, boulder };
  const radiusOf = stage.track(CircleShape, 'radius');
  const sparkles = createParticles(stage, {
    layer: 'trails',
    texture: spark,
    seconds: [0.3, 0.8],
    speed: [10, 60],
    radius: 12,
    gravity: 90,
    size: [0.4, 1],
    scale: [1, 0.2],
  });
  bindTrail(stage, Projectile, {
    layer: 'trails',
    style: (entity, world) => trails[kindOf(entity, world)],
  });
  showBeams(stage);
  bindView(stage, Projectile, {
    layer: 'stars',
    create: () => new StarView(),
    attach({ halo, figure }, entity, world): void {
      halo.texture = glow;
      figure.texture = textures[kindOf(entity, world)];
    },
    update(view, entity, world, { dt }): void {
      const { kind, hasHit, age } = world.get(entity, Projectile);
      const { x, y } = world.get(entity, Velocity);
      const { star, boulder: rock } = world.tuning(Tuning);
      const size = radiusOf(entity) / (kind === 'boulder' ? rock : star).radius;
      const life = Math.min(1, world.get(entity, Lifetime).seconds / FADE);
      const isSwollen = kind === 'balloon' && size > 1;
      view.scale.set(isSwollen ? 1 + (size - 1) * 0.86 : size * life);
      view.halo.visible = !hasHit;
      if (kind === 'homing' && !hasHit) view.figure.rotation = Math.atan2(y, x) - view.rotation;
      else if (isSwollen) view.figure.rotation = -view.rotation;
      else if (kind === 'laser') view.figure.rotation = 0;
      else if (!hasHit) view.figure.rotation = age * 5;
      if (Math.hypot(x, y) < SPARKLING_SPEED) return;
      const { color: tint, sparkles: rate } = trails[kind];
      sparkles.burst({ x: view.x, y: view.y, count: rate * dt, tint });
    },
  });
}
