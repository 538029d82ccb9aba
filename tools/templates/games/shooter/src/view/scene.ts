import { Damaged } from '@playhead/core';
import {
  addParallax,
  bindSprites,
  bindView,
  blinkAlpha,
  createFloatingText,
  createParticles,
  defineScene,
  showScores,
} from '@playhead/render';
import { Sprite } from 'pixi.js';
import { actions } from '../sim/actions';
import { Alien, Bolt, Bomb, Ship } from '../sim/components';
import { art, COLORS, type Stage } from './art';

function showSky(stage: Stage): void {
  stage.layers.sky.addChild(new Sprite(stage.textures.nebula));
  for (const [depth, texture] of stage.textures.stars.entries()) {
    addParallax(stage, { layer: 'sky', texture, factor: 1, drift: { x: 0, y: 25 + 60 * depth } });
  }
}

function showActors(stage: Stage): void {
  const { ship, aliens, bolt, bomb } = stage.textures;
  bindSprites(stage, Bolt, { layer: 'actors', texture: bolt });
  bindSprites(stage, Bomb, { layer: 'actors', texture: bomb });
  bindView(stage, Alien, {
    layer: 'actors',
    create: () => new Sprite(aliens[0]),
    attach: (view, alien, world) => {
      view.texture = aliens[world.get(alien, Alien).row % aliens.length];
    },
  });
  bindView(stage, Ship, {
    layer: 'actors',
    create: () => new Sprite(ship),
    update: (view, entity, world) => {
      view.alpha = blinkAlpha(world, entity);
      view.skew.y = 0.2 * world.input.axis(actions.move);
    },
  });
}

function showEffects(stage: Stage): void {
  const sparks = createParticles(stage, {
    layer: 'effects',
    texture: stage.textures.spark,
    seconds: [0.3, 0.8],
    speed: [60, 340],
    scale: [1.2, 0.2],
    drag: 3,
    blend: 'add',
  });
  stage.on(Damaged, ({ entity }, world) => {
    const { x, y } = stage.placeOf(entity);
    const isShip = world.has(entity, Ship);
    const tint = isShip ? '#6ee7ff' : COLORS[world.get(entity, Alien).row % COLORS.length];
    sparks.burst({ x, y, tint, count: isShip ? 90 : 30 });
    stage.camera.shake(isShip ? 14 : 2, 0.3);
  });
  stage.onFrame(({ dt }) => {
    for (const ship of stage.world.query(Ship)) {
      const { x, y } = stage.placeOf(ship);
      sparks.burst({
        x,
        y: y + 20,
        count: 90 * dt,
        angle: Math.PI / 2,
        spread: 0.3,
        seconds: 0.3,
        tint: '#ffa04d',
      });
    }
  });

  const labels = createFloatingText(stage, { layer: 'effects', font: 'Oxanium', size: 20 });
  showScores(stage, labels);
}

export const scene = defineScene({
  ...art,
  size: { width: 640, height: 720 },
  fit: 'expand',
  background: '#0b0a26',
  setup(stage): void {
    showSky(stage);
    showActors(stage);
    showEffects(stage);
  },
});
