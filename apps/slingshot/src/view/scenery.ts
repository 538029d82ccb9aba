import { addParallax, createParticles, type Size } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import { LEVELS, landOf, levelOf, options } from '../sim/levels/levels';
import type { Stage } from './art/art';
import { boundsOf, GROUND_DEPTH, GROUND_TILE, paintGround, paintLand } from './art/land';
import { MEADOW_COLORS } from './art/scenery';
import { closeUpOf, horizonOf, isUpright } from './layout';
import { palette } from './palette';

/** How much larger the hills and the moon are on a phone with a lot of sky. */
const TALL_SCALE = 1.7;
/** Where flowers grow in the meadow, as shares of its width and depth: clear of the pull. */
const CLUMPS = [
  [0.08, 0.24],
  [0.93, 0.2],
  [0.13, 0.5],
  [0.87, 0.47],
  [0.05, 0.7],
  [0.3, 0.74],
  [0.95, 0.64],
];

function isTall({ width, height }: Size): boolean {
  return height > 1.7 * width;
}

function showSky(stage: Stage): void {
  const { skies, moon: face, starfield } = stage.textures;
  const sky = stage.backdrop.addChild(new Sprite(skies[0]));
  const stars = stage.backdrop.addChild(new Container());
  const moon = stage.backdrop.addChild(new Sprite(face));
  function arrange(): void {
    const { size, world } = stage;
    const lateness = (world.option(options.level) - 1) / LEVELS.length;
    const horizon = horizonOf(size);
    const scale = isTall(size) ? TALL_SCALE : 1;
    sky.texture = skies[Math.floor(lateness * skies.length)];
    sky.setSize(size.width, horizon * (isTall(size) ? 1.2 : 1.06));
    // It crosses the sky as the levels go by, below the banner and clear of the buildings.
    const drop = isTall(size) ? 0.58 : 0.48 - 0.1 * lateness;
    moon.position.set(size.width * (0.47 - 0.22 * lateness), horizon * drop);
    moon.scale.set(scale * 0.85);
    for (const old of stars.removeChildren()) old.destroy();
    for (let x = 0; x < size.width; x += starfield.width * scale) {
      stars.addChild(new Sprite({ texture: starfield, anchor: 0, x, scale }));
    }
  }
  stage.onResize(arrange);
  stage.onReset(arrange);
}

function showHills(stage: Stage, scale: number): Container[] {
  const { clouds, hills } = stage.textures;
  const far = { layer: 'hills', scale, y: -370 * scale, alpha: 0.3, drift: 7 } as const;
  return [
    addParallax(stage, { ...far, texture: clouds, factor: { x: 0.1, y: 1 } }),
    ...hills.map((texture, i) =>
      addParallax(stage, {
        layer: 'hills',
        texture,
        scale,
        y: 8,
        factor: { x: 0.2 + 0.2 * i, y: 1 },
      }),
    ),
  ];
}

function showLand(stage: Stage): void {
  const pieces = stage.layers.land.addChild(new Container());
  let shown: unknown;
  stage.onReset((world) => {
    const level = levelOf(world);
    if (level === shown) return;
    shown = level;
    for (const old of pieces.removeChildren()) old.destroy({ texture: true, textureSource: true });
    for (const land of landOf(level)) {
      const { x, y, width, height } = boundsOf(land);
      const centre = { x: x + width / 2, y: y + height / 2 };
      const texture = stage.bake({ width, height, detail: 1.2 }, (context) => {
        context.translate(-centre.x, -centre.y);
        paintLand(context, land);
      });
      pieces.addChild(new Sprite({ texture, ...centre }));
    }
  });
  const below = stage.layers.land.addChild(
    new Sprite({ texture: Texture.WHITE, y: GROUND_DEPTH - 10 }),
  );
  below.tint = palette.soil;
  addParallax(stage, {
    layer: 'land',
    texture: stage.bake(GROUND_TILE, paintGround),
    factor: 1,
    y: 0,
  });
  stage.onLateFrame(() => {
    const { x, y, width, height } = stage.camera.visibleArea();
    below.x = x - 2;
    below.setSize(width + 4, Math.max(1, y + height));
  });
}

/** On an upright screen, a nearer meadow for the close-up of the sling to stand in. */
function showMeadow(stage: Stage): void {
  const [far, near] = stage.textures.meadows;
  const meadow = stage.overlay.addChild(new Container());
  const back = new Sprite({ texture: far, anchor: { x: 0.3, y: 0 } });
  const front = new Sprite({ texture: near, anchor: { x: 0.6, y: 0 } });
  const lawn = new Sprite({ texture: Texture.WHITE, tint: MEADOW_COLORS[0] });
  const clumps = CLUMPS.map(
    (_, i) => new Sprite(stage.textures.clumps[i % stage.textures.clumps.length]),
  );
  meadow.addChild(lawn, back, ...clumps, front);
  stage.onResize((size) => {
    const { top, y, radius } = closeUpOf(size);
    const scale = 2.6;
    meadow.visible = isUpright(size);
    back.position.set(size.width / 2, top - 60 * scale);
    // Its crest is under the sling's foot, which is a little further down than the pull reaches.
    front.position.set(size.width / 2, y + radius * 1.2 - 84 * scale);
    lawn.position.set(0, top + 100 * scale);
    lawn.setSize(size.width, size.height);
    for (const band of [back, front]) band.scale.set(scale);
    for (const [i, [across, down]] of CLUMPS.entries()) {
      clumps[i].position.set(size.width * across, top + (size.height - top) * down);
      clumps[i].scale.set(scale * (0.8 + down));
    }
  });
}

/** Dark ferns along the bottom of the screen. */
function showForeground(stage: Stage): void {
  const { foreground: texture } = stage.textures;
  const strip = stage.overlay.addChild(new Container());
  stage.onResize((size) => {
    const scale = isUpright(size) ? 2.4 : 1;
    const y = size.height + 36 * scale;
    for (const old of strip.removeChildren()) old.destroy();
    for (let x = 0; x < size.width + texture.width; x += texture.width * scale - 1) {
      strip.addChild(new Sprite({ texture, x: x + size.width / 4, y, scale }));
    }
  });
}

function showFireflies(stage: Stage): void {
  const motion = { layer: 'front', speed: [6, 22], seconds: [2, 4], size: [0.5, 1.1] } as const;
  const flies = createParticles(stage, { ...motion, texture: stage.textures.firefly, max: 40 });
  stage.onFrame(({ dt }) => {
    const { x, width } = stage.camera.visibleArea();
    const spot = { x: x + stage.random.range(0, width), y: stage.random.range(-240, 50) };
    flies.burst({ ...spot, count: 7 * dt, scale: [0.1, 2], alpha: [1.6, 0], gravity: -5 });
  });
}

export function showScenery(stage: Stage): void {
  showSky(stage);
  const wide = showHills(stage, 1);
  const tall = showHills(stage, TALL_SCALE);
  stage.onResize((size) => {
    for (const band of wide) band.visible = !isTall(size);
    for (const band of tall) band.visible = isTall(size);
  });
  showLand(stage);
  showMeadow(stage);
  showForeground(stage);
  showFireflies(stage);
}
