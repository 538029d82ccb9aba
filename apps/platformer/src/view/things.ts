import type { Entity, ReadonlyWorld } from '@playhead/core';
import { bindView, ClipSprite, createClip, frameAt, motion, sway } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import { Boss, caveOf, Door, Heart, PowerUp, Treasure } from '../sim/components';
import { TILE } from '../sim/tuning';
import type { Stage } from './art/art';

/** A pickup, with a light behind it and a twinkle in front. */
class PickupView extends Container {
  readonly halo = this.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));
  readonly picture = this.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));
  readonly glint = this.addChild(new Sprite({ anchor: 0.5, x: 4, y: -4, roundPixels: true }));
}

function addPickups(stage: Stage): void {
  const { pickups, powers, glints, prizeGlow } = stage.textures;
  const twinkle = createClip([{ texture: Texture.EMPTY, seconds: 1.5 }, ...glints], {
    frameSeconds: 0.07,
    direction: 'pingPong',
  });
  function pictureOf(entity: Entity, world: ReadonlyWorld): Texture {
    if (world.has(entity, PowerUp)) return powers[world.get(entity, PowerUp).kind];
    return pickups[world.has(entity, Heart) ? 'heart' : world.get(entity, Treasure).kind];
  }
  for (const component of [Treasure, Heart, PowerUp]) {
    bindView(stage, component, {
      layer: 'pickups',
      create: () => new PickupView(),
      attach(view, entity, world) {
        view.picture.texture = pictureOf(entity, world);
        view.halo.texture = prizeGlow;
        view.halo.visible = view.picture.texture !== pickups.biscuit;
      },
      update(view, _entity, _world, { time }) {
        const phase = view.x / 23;
        view.y -= 3 + sway(stage, 1.6, time * 3.4 - phase);
        view.glint.texture = frameAt(twinkle, time - phase / 7);
      },
    });
  }
}

function addLandmarks(stage: Stage): void {
  const { kennel, doorGlow, rocket } = stage.textures;
  const whirl = createClip(kennel, { frameSeconds: 0.09 });
  const parked = stage.layers.props.addChild(new Sprite(rocket));
  const light = stage.layers.props.addChild(new Sprite(doorGlow));
  const bars = stage.layers.enemies.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }));
  bindView(stage, Door, {
    layer: 'props',
    create: () => new ClipSprite(),
    update(sprite, _door, world, { dt, time }) {
      sprite.play(whirl, motion(stage, dt));
      sprite.y += TILE / 2;
      light.position.set(sprite.x, sprite.y - 16);
      bars.visible = world.first(Boss) !== undefined;
      if (bars.visible) [bars.texture] = stage.textures.gear.bars();
      bars.position.copyFrom(sprite.position);
      light.visible = !bars.visible;
      light.alpha = 0.8 + 0.2 * Math.sin(time * 2.5);
      const { spawn, plans } = caveOf(world).level;
      const behind = plans.find((plan) => plan.hasSpawn)?.onward === 'left' ? 1 : -1;
      parked.position.set((spawn.x + 0.5 + 2 * behind) * TILE, (spawn.y + 1) * TILE);
    },
  });
}

/** Draws treasure, hearts, power-ups, the door and the rocket. */
export function addThings(stage: Stage): void {
  addPickups(stage);
  addLandmarks(stage);
}
