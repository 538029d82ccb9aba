import { Collider, Damaged, type Entity, Health, type ReadonlyWorld } from '@playhead/core';
import { bindSprites, bindView, createFlash } from '@playhead/render';
import { Sprite, Texture } from 'pixi.js';
import { Asteroid, Blast } from '../sim/components';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { HALO } from './art/neon';
import { paintRock, ROCK_REACH } from './art/rock';
import { ROUND } from './art/storms';
import { palette } from './palette';

export function rockColor(world: ReadonlyWorld, rock: Entity): string {
  const { kind, size } = world.get(rock, Asteroid);
  return palette[kind === 'stone' ? size : kind];
}

function platesOf(world: ReadonlyWorld, rock: Entity): number {
  return world.store(Health).current[rock] - 1;
}

/** A rock's own picture, which is painted again when it loses a plate. */
class RockView extends Sprite {
  plates = 0;

  paint(stage: Stage, rock: Entity): void {
    const { world } = stage;
    const { kind, outline: seed } = world.get(rock, Asteroid);
    const { radius } = world.get(rock, Collider);
    const side = 2 * (radius * ROCK_REACH + HALO);
    this.clear();
    this.plates = platesOf(world, rock);
    const look = { seed, kind, radius, color: rockColor(world, rock), plates: this.plates };
    this.texture = stage.bake({ width: side, height: side }, paintRock(look));
  }

  clear(): void {
    const { texture } = this;
    this.texture = Texture.EMPTY;
    if (texture !== Texture.EMPTY) texture.destroy(true);
  }
}

export function showRocks(stage: Stage): void {
  const flash = createFlash(stage, { seconds: 0.1 });
  stage.on(Damaged, ({ entity }, world) => {
    if (world.isAlive(entity) && world.has(entity, Asteroid)) flash.start(entity);
  });
  bindView(stage, Asteroid, {
    layer: 'rocks',
    pool: Tuning.defaults.pools.asteroids,
    flash,
    create: () => new RockView({ anchor: 0.5 }),
    attach: (view, rock) => view.paint(stage, rock),
    update(view, rock, world, { time }): void {
      if (view.plates !== platesOf(world, rock)) view.paint(stage, rock);
      const isThrobbing = world.store(Asteroid).kind[rock] === 'explosive' && !stage.reducedMotion;
      view.scale.set(isThrobbing ? 1 + 0.05 * Math.sin(7 * time + rock) : 1);
    },
    detach: (view) => view.clear(),
  });

  // While its fuse burns, an explosive rock leaves its ring, and a core that swells.
  const fuseLeft = (blast: Entity, world: ReadonlyWorld): number =>
    world.store(Blast).startsAt[blast] - world.time;
  const alpha = (blast: Entity, world: ReadonlyWorld): number =>
    fuseLeft(blast, world) > 0 ? 1 : 0;
  bindSprites(stage, Blast, {
    layer: 'storms',
    texture: stage.textures.dangerRing,
    alpha,
    scale: (blast, world) => world.store(Blast).reach[blast] / ROUND,
    angle: (_, world) => world.time,
  });
  bindSprites(stage, Blast, {
    layer: 'effects',
    texture: stage.textures.flash,
    blend: 'add',
    tint: palette.explosive,
    alpha,
    scale: (blast, world) => Math.max(0.6, 1.8 - 1.5 * fuseLeft(blast, world)),
  });
}
