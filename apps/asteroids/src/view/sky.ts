import { addParallax, createParticles } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { planOf } from '../sim/sectors';
import { waveAhead } from '../sim/systems/waves';
import type { Stage } from './art/art';
import { paintCover, paintSky, SKIES, SKY } from './art/skies';

/** How long the jump from one sector to the next takes. */
const JUMP_SECONDS = 1.6;
const STREAKS_A_SECOND = 170;

interface Backdrop {
  readonly sector: number;
  readonly sprites: readonly Sprite[];
}

function bakeBackdrop(stage: Stage, sector: number): Backdrop {
  const sky = SKIES[sector];
  const { x, y, radius } = sky.body;
  const whole = stage.bake(SKY, paintSky(sky));
  const cover = stage.bake({ width: 2 * radius, height: 2 * radius }, paintCover(sky, whole));
  const sprites = [
    stage.layers.sky.addChild(new Sprite(whole)),
    stage.layers.bodies.addChild(new Sprite({ texture: cover, x, y })),
  ];
  return { sector, sprites };
}

function discard(backdrop: Backdrop | undefined): void {
  for (const sprite of backdrop?.sprites ?? [])
    sprite.destroy({ texture: true, textureSource: true });
}

/** The sector's sky. Each is painted in the lull before its first wave, and freed when it has faded. */
export function showSky(stage: Stage): void {
  for (const [depth, texture] of stage.textures.starLayers.entries()) {
    const speed = 3 + 5 * depth * depth;
    addParallax(stage, { layer: 'stars', texture, factor: 1, drift: { x: -speed, y: speed / 3 } });
  }
  const streaks = createParticles(stage, {
    layer: 'storms',
    texture: stage.textures.streak,
    blend: 'add',
    angle: Math.PI,
    spread: 0,
    align: true,
    radius: SKY.width / 2,
    speed: [1400, 2600],
    seconds: 0.45,
    size: [0.8, 2.4],
    tint: '#a9ccff',
  });
  let shown: Backdrop | undefined;
  let leaving: Backdrop | undefined;
  let progress = 1;

  /** Starts the jump to the sector that the run is in, if another is on show. */
  function follow(): void {
    const { sector } = planOf(stage.world, waveAhead(stage.world));
    if (sector === shown?.sector) return;
    discard(leaving);
    leaving = shown;
    shown = bakeBackdrop(stage, sector);
    progress = 0;
  }

  stage.onReset(() => {
    follow();
    progress = 1;
  });
  stage.onFrame(({ dt }) => {
    follow();
    progress = Math.min(1, progress + dt / JUMP_SECONDS);
    for (const sprite of shown?.sprites ?? []) sprite.alpha = progress;
    if (!leaving) return;
    leaving.sprites[1].alpha = 1 - progress;
    if (!stage.reducedMotion) streaks.burst({ x: 300, y: 0, count: STREAKS_A_SECOND * dt });
    if (progress < 1) return;
    discard(leaving);
    leaving = undefined;
  });
}
