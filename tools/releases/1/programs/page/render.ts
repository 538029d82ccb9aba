import { createSim, Scored } from '@playhead/core';
import {
  bindSprites,
  bindView,
  createParticles,
  createRenderer,
  defineScene,
  drawn,
  followCamera,
  pixels,
  shape,
} from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Cart, Coin, game } from '../core';
import { addBox } from './box';

export const scene = defineScene({
  size: { width: 320, height: 180 },
  background: '#0000ff',
  textures: {
    cart: shape({ width: 20, height: 20, color: '#ff0000' }),
    coin: drawn({ width: 12, height: 12 }, (context) => {
      context.fillStyle = '#00ff00';
      context.fillRect(-6, -6, 12, 12);
    }),
    spark: pixels(['w'], { w: '#fff' }),
  },
  layers: ['things'],
  setup(stage) {
    bindSprites(stage, Cart, { layer: 'things', texture: stage.textures.cart });
    bindView(stage, Coin, { layer: 'things', create: () => new Sprite(stage.textures.coin) });
    followCamera(stage, { target: Cart });
    const sparks = createParticles(stage, { layer: 'things', texture: stage.textures.spark });
    stage.on(Scored, () => sparks.burst({ x: 0, y: 0, count: 5 }));
  },
});

export async function run(): Promise<object> {
  const parent = addBox();
  const sim = createSim(game);
  const renderer = await createRenderer(scene, { parent, preference: 'canvas' });
  renderer.show(sim.world);
  sim.step();
  renderer.afterTick();
  renderer.draw(1, 1 / 60);
  const copy = new OffscreenCanvas(320, 180).getContext('2d');
  copy?.drawImage(renderer.canvas, 0, 0, 320, 180);
  const colours = [160, 200, 20].map((x) => copy?.getImageData(x, 90, 1, 1).data.join());
  const { kind } = renderer;
  renderer.destroy();
  parent.remove();
  return { kind, colours };
}
