import { Damaged, Landed, Scored, Velocity } from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import {
  addParallax,
  addTiledMap,
  bindView,
  blinkAlpha,
  ClipSprite,
  createParticles,
  defineScene,
  followCamera,
} from '@playhead/render';
import { Coin, Flag, Hero, Slime } from '../sim/components';
import { levelArea } from '../sim/level';
import { art, type Stage } from './art';

function showLevel(stage: Stage): void {
  const { clouds, hills, level, sea } = stage.textures;
  const shore = levelArea().height - 20;
  addParallax(stage, {
    layer: 'sky',
    texture: clouds,
    factor: { x: 0.1, y: 1 },
    y: 108,
    drift: -3,
  });
  addParallax(stage, { layer: 'sky', texture: hills, factor: { x: 0.3, y: 1 }, y: shore + 8 });
  addTiledMap(stage, { layer: 'map', map: level });
  addParallax(stage, { layer: 'sea', texture: sea, factor: 1, y: shore, drift: 8 });
  followCamera(stage, { target: Hero, bounds: levelArea, lookAhead: { across: 0.3 } });
}

function showActors(stage: Stage): void {
  const { clips } = stage.textures.sprites;
  for (const [kind, clip] of [
    [Coin, clips.coin],
    [Flag, clips.flag],
    [Slime, clips.slime],
  ] as const) {
    bindView(stage, kind, {
      layer: 'actors',
      create: () => new ClipSprite(),
      update: (view, _entity, _world, { dt }) => view.play(clip, dt),
    });
  }
  bindView(stage, Hero, {
    layer: 'actors',
    create: () => new ClipSprite(),
    update: (view, hero, world, { dt }) => {
      const { isGrounded, facing } = world.get(hero, PlatformerState);
      const isRunning = Math.abs(world.get(hero, Velocity).x) > 10;
      view.play(!isGrounded ? clips.jump : isRunning ? clips.run : clips.idle, dt);
      view.scale.x = facing;
      view.alpha = blinkAlpha(world, hero);
    },
  });
}

function showEffects(stage: Stage): void {
  const specks = createParticles(stage, {
    layer: 'actors',
    texture: stage.textures.speck,
    seconds: [0.2, 0.5],
    speed: [20, 70],
    gravity: 120,
  });
  stage.on(Scored, ({ at }) => at && specks.burst({ ...at, count: 12, tint: '#ffd84d' }));
  stage.on(Landed, ({ entity }) => {
    const { x, y } = stage.placeOf(entity);
    specks.burst({ x, y: y + 8, count: 5, seconds: 0.2 });
  });
  stage.on(Damaged, () => stage.camera.shake(3, 0.2));
}

export const scene = defineScene({
  ...art,
  size: ({ width, height }) => ({ width: width > height ? 320 : 190, height: 180 }),
  fit: 'expand',
  pixelArt: true,
  background: '#7fd0f5',
  setup(stage): void {
    showLevel(stage);
    showActors(stage);
    showEffects(stage);
  },
});
