import { addParallax, defineScene, type Size } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Tuning } from '../sim/tuning';
import { showActors } from './actors';
import { art, type Stage } from './art/art';
import { PLANET } from './art/planet';
import { showExhaust } from './exhaust';
import { showExplosions } from './explosions';
import { palette } from './palette';

const { width, height } = Tuning.defaults.arena;

function isUpright(size: Size): boolean {
  return size.height > size.width;
}

function showSky(stage: Stage): void {
  stage.layers.sky.addChild(new Sprite(stage.textures.nebula));
  for (const [depth, texture] of stage.textures.starLayers.entries()) {
    const speed = 3 + 5 * depth * depth;
    addParallax(stage, { layer: 'sky', texture, factor: 1, drift: { x: -speed, y: speed / 3 } });
  }
  stage.layers.sky.addChild(new Sprite({ texture: stage.textures.globe, ...PLANET }));
}

export const scene = defineScene({
  ...art,
  // The controls are relative to the ship, so on an upright phone the arena can simply lie on its side.
  size: (room) => (isUpright(room) ? { width: height, height: width } : { width, height }),
  background: palette.space,
  setup(stage): void {
    stage.onResize((size) => {
      stage.camera.angle = isUpright(size) ? -Math.PI / 2 : 0;
    });
    showSky(stage);
    showActors(stage);
    showExhaust(stage);
    showExplosions(stage);
  },
});
