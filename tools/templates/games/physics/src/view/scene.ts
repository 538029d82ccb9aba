import { Scored } from '@playhead/core';
import { BodyContactBegan } from '@playhead/physics';
import {
  addParallax,
  bindView,
  createDottedLine,
  createFloatingText,
  createParticles,
  defineScene,
} from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Ball, Block, Fired, Island } from '../sim/components';
import { launchVelocity } from '../sim/systems/cannon';
import { Tuning } from '../sim/tuning';
import { art, COLORS, type Stage } from './art';

const SIZE = { width: 800, height: 600 };

function showSky(stage: Stage): void {
  const { sky, sun, clouds } = stage.textures;
  const dusk = stage.backdrop.addChild(new Sprite({ texture: sky, anchor: { x: 0, y: 0 } }));
  stage.onResize((size) => {
    dusk.setSize(size);
    // On an upright phone, most of the extra room goes to the sky.
    stage.camera.y = (SIZE.height - size.height) / 3;
  });
  stage.layers.sky.addChild(new Sprite({ texture: sun, x: -70, y: 170 }));
  addParallax(stage, { layer: 'sky', texture: clouds[0], factor: 1, y: 265, drift: 6 });
  addParallax(stage, { layer: 'clouds', texture: clouds[1], factor: 1, y: 310, drift: 14 });
}

function showBodies(stage: Stage): void {
  const { island, ball, blocks } = stage.textures;
  bindView(stage, Island, { layer: 'actors', create: () => new Sprite(island) });
  bindView(stage, Ball, { layer: 'actors', create: () => new Sprite(ball) });
  bindView(stage, Block, {
    layer: 'actors',
    create: () => new Sprite(blocks[0]),
    attach: (view, block, world) => {
      view.texture = blocks[world.get(block, Block).row % blocks.length];
      view.setSize(world.tuning(Tuning).block.size);
    },
  });
}

function showCannon(stage: Stage): void {
  const { island, barrel, wheel, dot } = stage.textures;
  const { x, y } = stage.world.tuning(Tuning).cannon;
  const arc = createDottedLine(stage, {
    layer: 'effects',
    texture: dot,
    spacing: 24,
    alpha: [0.9, 0.4],
  });
  const gun = new Sprite({ texture: barrel, x, y });
  stage.layers.actors.addChild(new Sprite({ texture: island, x, y: y + 50, scale: 0.6 }));
  stage.layers.effects.addChild(gun, new Sprite({ texture: wheel, x, y: y + 18 }));
  stage.onFrame(() => {
    const { cannon, gravity } = stage.world.tuning(Tuning);
    const velocity = launchVelocity(stage.world);
    const times = Array.from({ length: 21 }, (_, i) => (i / 20) * cannon.flightTime);
    arc.show(
      times.map((t) => ({ x: x + velocity.x * t, y: y + (velocity.y + (gravity * t) / 2) * t })),
    );
    gun.rotation = Math.atan2(velocity.y, velocity.x);
  });
}

function showEffects(stage: Stage): void {
  const puffs = createParticles(stage, {
    layer: 'effects',
    texture: stage.textures.dot,
    seconds: [0.3, 0.7],
    speed: [60, 260],
    scale: [1.2, 0],
    drag: 3,
  });
  const labels = createFloatingText(stage, {
    layer: 'effects',
    font: 'Fredoka',
    size: 26,
    outline: '#2c2350',
  });
  stage.on(Fired, ({ x, y }) => {
    puffs.burst({ x, y, count: 16, scale: [3, 0] });
    stage.camera.shake(5, 0.2);
  });
  stage.on(BodyContactBegan, ({ point, speed }) => {
    if (speed > 150) puffs.burst({ ...point, count: speed / 80 });
  });
  stage.on(Scored, ({ points, at }) => {
    if (!at) return;
    puffs.burst({ x: at.x, y: at.y - 70, count: 20, tint: COLORS });
    labels.show(`+${points}`, { x: at.x, y: at.y - 90 });
  });
}

export const scene = defineScene({
  ...art,
  size: SIZE,
  fit: 'expand',
  background: '#3b3585',
  setup(stage): void {
    showSky(stage);
    showBodies(stage);
    showCannon(stage);
    showEffects(stage);
  },
});
