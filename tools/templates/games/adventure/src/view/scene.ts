import { Chaser, Damaged, Died, type ReadonlyWorld, type TileGrid } from '@playhead/core';
import {
  addLights,
  addMinimap,
  addTiledMap,
  addTransitions,
  bindBars,
  bindView,
  blinkAlpha,
  ClipSprite,
  createFlash,
  createParticles,
  defineScene,
  followCamera,
  sortByY,
} from '@playhead/render';
import { Crystal, Gate, Hero, Keeper, Look, Place } from '../sim/components';
import { isTall, levelOf, wallsOf } from '../sim/level';
import { art, CHART, EMBERS, GLOWS, type Stage } from './art';

const gridOf = (world: ReadonlyWorld): TileGrid => wallsOf(world).grid;

function showPlace(stage: Stage): void {
  const only = ['(background)', 'Ground', 'Trim', 'Walls'];
  addTiledMap(stage, { layer: 'map', map: stage.textures.map, level: levelOf, only });
  followCamera(stage, { target: Hero, bounds: (world) => ({ ...levelOf(world), x: 0, y: 0 }) });
  addTransitions(stage, { modes: Place, transition: () => ({ kind: 'iris', seconds: 1 }) });
  const ambient = (world: ReadonlyWorld): string => String(levelOf(world).properties.ambient);
  const shadows = { grid: gridOf, isOpaque: isTall };
  const lights = addLights(stage, { layer: 'lights', ambient, shadows });
  lights.bind(Look, (entity, world) => GLOWS[world.get(entity, Look).tag]);
  lights.bind(Hero, () => GLOWS.hero);
  addMinimap(stage, {
    grid: gridOf,
    color: (tile) => CHART[tile],
    size: { width: 48, height: 40 },
    corner: 'topRight',
    margin: { x: 7, y: 34 },
    markers: [
      { terms: Chaser, color: '#fff', size: 1 },
      ...[Keeper, Gate, Crystal].map((terms) => ({ terms, color: '#ff5fb0' })),
      { terms: Hero, color: '#ffd45e' },
    ],
  });
}

function showActors(stage: Stage): void {
  const { clips } = stage.textures.sprites;
  const flash = createFlash(stage);
  stage.on(Damaged, ({ entity }) => flash.start(entity));
  sortByY(stage, 'actors');
  bindView(stage, Look, {
    layer: 'actors',
    flash,
    create: () => new ClipSprite(),
    update(view, entity, world, { dt }): void {
      view.play(clips[world.get(entity, Look).tag], world.isTimeStopped ? 0 : dt);
      view.alpha = blinkAlpha(world, entity);
    },
  });
  const bar = { layer: 'effects', height: 3, rim: 1, color: '#ff5f6e' } as const;
  bindBars(stage, Chaser, { ...bar, width: 12, offset: { y: -14 } });
  bindBars(stage, Crystal, { ...bar, width: 28, offset: { y: -34 }, showsFull: true });

  const specks = createParticles(stage, { layer: 'effects', texture: stage.textures.speck });
  stage.on(Died, ({ entity }) => specks.burst({ ...stage.placeOf(entity), ...EMBERS }));
  stage.on(Damaged, ({ entity }) => stage.world.has(entity, Hero) && stage.camera.shake(3, 0.2));
}

export const scene = defineScene({
  ...art,
  size: { width: 192, height: 192 },
  fit: 'expand',
  pixelArt: true,
  background: '#211c36',
  setup(stage): void {
    showPlace(stage);
    showActors(stage);
  },
});
