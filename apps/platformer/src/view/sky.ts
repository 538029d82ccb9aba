import { modulo } from '@playhead/core';
import { addParallax, createParticles } from '@playhead/render';
import { type Container, Sprite } from 'pixi.js';
import type { Theme } from '../sim/cave/level';
import { caveOf } from '../sim/components';
import { TILE } from '../sim/tuning';
import type { Stage } from './art/art';
import { ROCKS } from './art/rock';

/** Where each body hangs, as a share of the view, and how fast it goes by. */
const BODIES = [
  { name: 'moon', x: 0.3, y: -62, factor: 0.025 },
  { name: 'planet', x: 0.7, y: -38, factor: 0.04 },
] as const;

/** How motes drift in each tile set's air: dust, sparkles, spores, snow, sparks and so on. */
const MOTE_FALL = {
  moon: 2,
  crystal: -5,
  jungle: -9,
  ice: 22,
  ember: -26,
  nebula: -12,
  dunes: 30,
  gold: 8,
};

/** A theme's sky, and among its parts the planet and the moon. */
interface Sky {
  readonly parts: Container[];
  readonly bodies: Sprite[];
}

function createSky(stage: Stage, theme: Theme): Sky {
  const textures = stage.textures.skies[theme]();
  const band = (
    name: 'air' | 'clouds' | 'far' | 'near',
    x: number,
    y: number,
    drift = 0,
  ): Container =>
    addParallax(stage, { layer: 'sky', texture: textures[name], factor: { x, y: 0 }, y, drift });
  const behind = [band('air', 0.01, 0), band('clouds', 0.02, -45, 1.5)];
  const bodies = BODIES.map(({ name }) =>
    stage.layers.sky.addChild(new Sprite({ texture: textures[name], roundPixels: true })),
  );
  return { bodies, parts: [...behind, ...bodies, band('far', 0.1, -50), band('near', 0.22, -14)] };
}

/** Draws the level's sky, in layers that slide past at their own speeds. */
export function addSky(stage: Stage): void {
  const skies = new Map<Theme, Sky>();
  stage.onFrame(() => {
    const { background } = caveOf(stage.world).level;
    if (!skies.has(background)) skies.set(background, createSky(stage, background));
  });
  const motes = createParticles(stage, {
    layer: 'effects',
    texture: stage.textures.speck,
    seconds: [2, 4],
    speed: [2, 7],
    alpha: [0.8, 0],
    max: 80,
  });

  stage.onLateFrame(({ dt }) => {
    const { background, tileSet, spawn } = caveOf(stage.world).level;
    const { camera, size, random } = stage;
    for (const [theme, { parts, bodies }] of skies) {
      for (const part of parts) part.visible = theme === background;
      for (const [index, { x, y, factor }] of BODIES.entries()) {
        const margin = bodies[index].width / 2;
        const across = modulo(
          x * size.width + margin - (camera.x - spawn.x * TILE) * factor,
          size.width + 2 * margin,
        );
        bodies[index].position.set(camera.x - size.width / 2 - margin + across, camera.y + y);
      }
    }
    if (stage.reducedMotion) return;
    motes.burst({
      x: camera.x + random.range(-0.6, 0.6) * size.width,
      y: camera.y + random.range(-0.6, 0.6) * size.height,
      count: (tileSet === 'ice' ? 22 : 9) * dt,
      velocity: { x: -4, y: MOTE_FALL[tileSet] },
      tint: ROCKS[tileSet].speck,
    });
  });
}
