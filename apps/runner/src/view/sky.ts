import { createRandom } from '@playhead/core';
import type { PerspectiveCamera } from '@playhead/render';
import { sway } from '@playhead/render';
import { Container, Sprite, type Texture } from 'pixi.js';
import type { Stage } from './art/art';
import { curveAt } from './chase-camera';
import { palette } from './palette';

const STARS = 90;

/** Returns what draws everything above the horizon. It slides aside as the road curves. */
export function createSky(stage: Stage, camera: PerspectiveCamera): (time: number) => void {
  const { textures } = stage;
  const sky = stage.layers.sky.addChild(new Container());
  const add = (parent: Container, texture: Texture, x = 0.5, y = 1): Sprite =>
    parent.addChild(new Sprite({ texture, anchor: { x, y } }));

  const air = add(sky, textures.sky);
  const random = createRandom(2);
  const stars = Array.from({ length: STARS }, () => {
    const sprite = add(sky, textures.sparkle, 0.5, 0.5);
    sprite.scale.set(random.chance(0.12) ? 0.42 : random.range(0.1, 0.22));
    return {
      sprite,
      x: random.range(-0.55, 0.55),
      up: random.range(0.25, 1.05),
      phase: random.angle(),
    };
  });
  const sun = sky.addChild(new Sprite(textures.sun));
  const land = sky.addChild(new Container());
  add(land, textures.skyline);
  textures.mountains.forEach((texture, i) => {
    const side = i === 0 ? -1 : 1;
    const range = add(land, texture, 0);
    range.scale.x = side;
    range.x = side * 130;
  });
  const haze = add(stage.layers.glare, textures.glow, 0.5, 0.5);
  Object.assign(haze, { tint: palette.pink, alpha: 0.6 });

  return (time) => {
    const { width, height } = stage.size;
    const horizon = camera.horizon();
    const above = height / 2 + horizon.y;
    const curve = curveAt(-camera.y);
    sky.position.set(horizon.x, horizon.y + 1);
    sky.rotation = -camera.roll;
    air.setSize(width * 1.2, above + 0.07 * width);
    const size = Math.min(1.5, above / 320);
    sun.scale.set(size);
    sun.x = -20 * curve;
    land.scale.set(Math.max(0.85, width / 2100), Math.min(size + 0.08, 1.15));
    land.x = -45 * curve;
    haze.setSize(Math.max(1400, 1.3 * width), 46);
    haze.position.copyFrom(sky.position);
    haze.rotation = sky.rotation;
    for (const { sprite, x, up, phase } of stars) {
      sprite.position.set(x * width - 10 * curve, -up * above);
      sprite.alpha = up * (0.7 + sway(stage, 0.3, 2 * time + phase));
    }
  };
}
