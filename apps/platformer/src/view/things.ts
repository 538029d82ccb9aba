import type { Entity, ReadonlyWorld } from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { bindView, ClipSprite, createClip, frameAt, motion, sway } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import { caveOf, Door, Enemy, Heart, Treasure } from '../sim/components';
import { ENEMY_SIZE, TILE } from '../sim/tuning';
import type { Stage } from './art/art';

/** A pickup, with a light behind it and a twinkle in front. */
class PickupView extends Container {
  readonly halo = this.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));
  readonly picture = this.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));
  readonly glint = this.addChild(new Sprite({ anchor: 0.5, x: 4, y: -4, roundPixels: true }));
}

function addPickups(stage: Stage): void {
  const { pickups, glints, prizeGlow } = stage.textures;
  const twinkle = createClip([{ texture: Texture.EMPTY, seconds: 1.5 }, ...glints], {
    frameSeconds: 0.07,
    direction: 'pingPong',
  });
  const kindOf = (entity: Entity, world: ReadonlyWorld): keyof typeof pickups =>
    world.has(entity, Heart) ? 'heart' : world.get(entity, Treasure).kind;
  for (const component of [Treasure, Heart]) {
    bindView(stage, component, {
      layer: 'pickups',
      create: () => new PickupView(),
      attach(view, entity, world) {
        const kind = kindOf(entity, world);
        view.picture.texture = pickups[kind];
        view.halo.texture = prizeGlow;
        view.halo.visible = kind !== 'biscuit';
      },
      update(view, _entity, _world, { time }) {
        const phase = view.x / 23;
        view.y -= 3 + sway(stage, 1.6, time * 3.4 - phase);
        view.glint.texture = frameAt(twinkle, time - phase / 7);
      },
    });
  }
}

function addEnemies(stage: Stage): void {
  const walks = stage.textures.enemies.map((colours, species) =>
    colours.map((frames) => createClip(frames, { frameSeconds: 0.26 - 0.06 * species })),
  );
  bindView(stage, Enemy, {
    layer: 'enemies',
    create: () => new ClipSprite({ roundPixels: true }),
    update(sprite, enemy, world, { dt }) {
      const { species, colour } = world.store(Enemy);
      sprite.play(walks[species[enemy]][colour[enemy]], dt);
      sprite.scale.x = world.store(PlatformerState).facing[enemy];
      sprite.y += ENEMY_SIZE.height / 2;
    },
  });
}

function addLandmarks(stage: Stage): void {
  const { kennel, doorGlow, rocket } = stage.textures;
  const whirl = createClip(kennel, { frameSeconds: 0.09 });
  const parked = stage.layers.props.addChild(new Sprite(rocket));
  const light = stage.layers.props.addChild(new Sprite(doorGlow));
  bindView(stage, Door, {
    layer: 'props',
    create: () => new ClipSprite(),
    update(sprite, _door, world, { dt, time }) {
      sprite.play(whirl, motion(stage, dt));
      sprite.y += TILE / 2;
      light.position.set(sprite.x, sprite.y - 16);
      light.alpha = 0.8 + 0.2 * Math.sin(time * 2.5);
      const { spawn, plans } = caveOf(world).level;
      const behind = plans.find((plan) => plan.hasSpawn)?.onward === 'left' ? 1 : -1;
      parked.position.set((spawn.x + 0.5 + 2 * behind) * TILE, (spawn.y + 1) * TILE);
    },
  });
}

/** Draws treasure, hearts, enemies, the door and the rocket. */
export function addThings(stage: Stage): void {
  addPickups(stage);
  addEnemies(stage);
  addLandmarks(stage);
}
