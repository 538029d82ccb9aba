import { approach, polar, TAU } from '@playhead/core';
import { createParticles, motion } from '@playhead/render';
import { type Container, Sprite } from 'pixi.js';
import { DISH_RADIUS } from '../sim/tuning';
import type { Stage } from './art/art';
import { danger } from './danger';
import { palette } from './palette';

/** Plankton that circles the centre. Each range runs from the first creature to the last. */
interface Shoal {
  readonly layer: Container;
  readonly count: number;
  readonly distance: readonly [number, number];
  readonly scale: readonly [number, number];
  readonly alpha: number;
}

/** Turning by this between neighbours spreads any number of things evenly. */
const GOLDEN_ANGLE = TAU * 0.382;

/** All that is only scenery: the lamp, the dish, and what drifts in and round it. */
export function showMicroscope(stage: Stage): void {
  const { textures, layers } = stage;
  const light = stage.backdrop.addChild(new Sprite(textures.lamplight));
  stage.onResize(({ width, height }) => light.setSize(width, height));

  layers.dish.addChild(new Sprite(textures.dish));
  addShoal(stage, {
    layer: layers.outside,
    count: 29,
    distance: [400, 790],
    scale: [0.45, 1.5],
    alpha: 0.5,
  });
  addShoal(stage, {
    layer: layers.dish,
    count: 7,
    distance: [55, 195],
    scale: [0.3, 0.6],
    alpha: 0.42,
  });
  addSpecks(stage);

  const alarm = layers.dish.addChild(new Sprite({ texture: textures.alarm, alpha: 0 }));
  alarm.setSize(2 * DISH_RADIUS);
  stage.onFrame(({ dt }) => {
    alarm.alpha = approach(alarm.alpha, danger(stage.world), 1.2 * dt);
    alarm.visible = alarm.alpha > 0;
  });
}

function addShoal(stage: Stage, { layer, count, distance, scale, alpha }: Shoal): void {
  const { random, textures } = stage;
  for (let index = 0; index < count; index++) {
    const texture = textures.plankton.at(index) ?? random.pick(textures.plankton);
    const size = random.range(...scale);
    const sprite = layer.addChild(
      new Sprite({ texture, scale: size, alpha: alpha * random.range(0.5, 1) }),
    );
    const radius = distance[0] + ((distance[1] - distance[0]) * index) / count;
    const spin = random.range(-0.15, 0.15);
    stage.onFrame((frame) => {
      const time = motion(stage, frame.time);
      const sway = 8 * Math.sin(time * 0.4 + index);
      sprite.position.copyFrom(polar(index * GOLDEN_ANGLE + time * 0.015, radius + sway));
      sprite.rotation = index + time * spin;
    });
  }
}

function addSpecks(stage: Stage): void {
  const specks = createParticles(stage, {
    layer: 'dish',
    texture: stage.textures.specks.spark,
    tint: palette.glass,
    seconds: [3, 6],
    speed: [3, 12],
    size: [0.2, 0.7],
    scale: [0, 1.4],
    alpha: [0.9, 0],
  });
  stage.onFrame(({ dt }) => {
    const radius = Math.max(stage.size.width, stage.size.height) / 2;
    specks.burst({ x: 0, y: 0, radius, count: motion(stage, 30 * dt) });
  });
}
