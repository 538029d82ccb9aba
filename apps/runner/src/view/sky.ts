import { createRandom, lerp } from '@playhead/core';
import { type PerspectiveCamera, sway } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import type { Stage } from './art/art';
import { curveAt, uprightAngle } from './chase-camera';
import { AIR_ABOVE, air, artOf, type LegTextures } from './districts/leg-art';
import { type Blend, moodOf, tonesOf } from './districts/moods';
import { CLEAR } from './marks';

const STARS = 90;

function addSprite(parent: Container, texture = Texture.EMPTY, anchorY = 1): Sprite {
  return parent.addChild(new Sprite({ texture, anchor: { x: 0.5, y: anchorY } }));
}

/** Returns what draws the stars, over a sky of a width and a height. */
function createStars(
  stage: Stage,
  parent: Container,
): (width: number, height: number, time: number) => void {
  const random = createRandom(2);
  const stars = Array.from({ length: STARS }, () => {
    const sprite = addSprite(parent, stage.textures.sparkle, 0.5);
    sprite.scale.set(random.chance(0.12) ? 0.42 : random.range(0.1, 0.22));
    return {
      sprite,
      x: random.range(-0.55, 0.55),
      up: random.range(0.25, 1.05),
      phase: random.angle(),
    };
  });
  return (width, height, time) => {
    for (const { sprite, x, up, phase } of stars) {
      sprite.position.set(x * width, -up * height);
      sprite.alpha = up * (0.7 + sway(stage, 0.3, 2 * time + phase));
    }
  };
}

/**
 * Returns what draws the sky, the bare ground and the haze over it. The sky slides aside as the
 * road curves. Between two legs, one horizon sinks as the next rises.
 */
export function createSky(
  stage: Stage,
  camera: PerspectiveCamera,
  textures: LegTextures,
): (blend: Blend, time: number) => void {
  const sky = stage.layers.sky.addChild(new Container());
  const pair = (anchorY = 1): Sprite[] => [0, 1].map(() => addSprite(sky, Texture.EMPTY, anchorY));
  const airs = pair(AIR_ABOVE);
  const stars = sky.addChild(new Container());
  const drawStars = createStars(stage, stars);
  const [heavens, lands] = [pair(), pair()];
  const ground = addSprite(sky, Texture.WHITE, 0);
  const haze = stage.layers.haze.addChild(new Container());
  const veil = addSprite(haze, stage.textures.veil, 0);

  return (blend, time) => {
    const { width, height } = stage.size;
    const horizon = camera.horizon();
    const above = height / 2 + horizon.y;
    const curve = curveAt(-camera.y);
    const size = Math.min(1.5, above / 320);
    for (const layer of [sky, haze]) {
      layer.position.set(horizon.x, horizon.y + 1);
      layer.rotation = -camera.roll;
    }
    [1 - blend.share, blend.share].forEach((share, i) => {
      const leg = blend.leg + i;
      const show = (sprite: Sprite, painting: typeof air, alpha: number): void => {
        const texture = share > 0 ? textures.of(leg, painting) : Texture.EMPTY;
        sprite.texture = texture;
        sprite.alpha = alpha;
        sprite.visible = share > 0;
      };
      show(airs[i], air, i === 0 ? 1 : share);
      airs[i].setSize(width * 1.2, (above + 0.07 * width) / AIR_ABOVE);
      airs[i].rotation = uprightAngle(stage, camera);
      show(heavens[i], artOf(leg).heaven, share * share);
      heavens[i].scale.set(size);
      heavens[i].position.set(-20 * curve, 90 * (1 - share));
      show(lands[i], artOf(leg).land, Math.min(1, 2 * share));
      lands[i].scale.set(Math.max(0.85, width / 1850), Math.min(size + 0.08, 1.15));
      lands[i].position.set(-45 * curve, 170 * (1 - share) ** 2);
    });
    stars.x = -10 * curve;
    stars.alpha = lerp(moodOf(blend.leg).stars, moodOf(blend.leg + 1).stars, blend.share);
    drawStars(width, above, time);

    const tones = tonesOf(blend);
    ground.tint = tones.ground;
    ground.setSize(width * 1.3, height);
    veil.tint = tones.haze;
    veil.y = -1;
    const { scale } = camera.toView(camera.groundAt(CLEAR));
    veil.setSize(width * 1.3, (camera.z * scale) / Math.cos(camera.pitch));
  };
}
