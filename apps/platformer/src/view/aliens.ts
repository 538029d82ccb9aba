import { Velocity } from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { bindView, sway } from '@playhead/render';
import { Enemy, Mind, Shot, speciesOf } from '../sim/components';
import { ENEMY_SIZE } from '../sim/tuning';
import type { Stage } from './art/art';
import { createSprite, show } from './sprites';

/** Seconds to a frame of each species' walk. */
const PACE = {
  snail: 0.26,
  blob: 0.2,
  cat: 0.14,
  urchin: 0.22,
  hopper: 0.4,
  bat: 0.13,
  spitter: 0.45,
  ram: 0.2,
};

/** Draws the aliens, the sign over one that is about to attack, and shots. */
export function addAliens(stage: Stage): void {
  const { enemies, gear, shots } = stage.textures;
  bindView(stage, Enemy, {
    layer: 'enemies',
    create: createSprite,
    update(sprite, enemy, world, { time }) {
      const { species, colour } = world.store(Enemy);
      const kind = speciesOf(world, enemy);
      const mood = world.has(enemy, Mind) ? world.get(enemy, Mind).mood : 'calm';
      const step = Math.floor(time / PACE[kind] + enemy / 3) % 2;
      const frame = mood === 'calm' || kind === 'bat' ? step : mood === 'warning' ? 2 : 3;
      show(sprite, enemies[species[enemy]][colour[enemy]]()[frame]);
      sprite.scale.x = world.store(PlatformerState).facing[enemy];
      sprite.y += ENEMY_SIZE.height / 2;
      if (mood === 'warning') sprite.x += sway(stage, 1, time * 60);
    },
  });
  bindView(stage, Mind, {
    layer: 'effects',
    create: createSprite,
    attach: (sprite) => show(sprite, gear.alert()[0]),
    update(sprite, alien, world) {
      sprite.visible = world.get(alien, Mind).mood === 'warning';
      sprite.y -= ENEMY_SIZE.height;
    },
  });
  bindView(stage, Shot, {
    layer: 'effects',
    create: createSprite,
    update(sprite, shot, world, { time }) {
      show(sprite, shots[world.get(shot, Shot).kind][Math.floor(time * 10) % 2]);
      sprite.scale.x = world.get(shot, Velocity).x < 0 ? -1 : 1;
    },
  });
}
