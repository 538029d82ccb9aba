// Scenery is baked when a level first needs it, and freed when the next needs another.

import type { ReadonlyWorld } from '@playhead/core';
import { createParticles, motion, type Size } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import { customLevelOf, LEVELS_IN_A_WORLD, landOf, levelOf, options } from '../sim/levels/levels';
import type { Stage } from './art/art';
import {
  foregroundOf,
  meadowsOf,
  moonOrSunOf,
  ridgesOf,
  STARFIELD,
  skyOf,
  weatherOf,
} from './art/backdrop';
import { fixtureOf } from './art/fixtures';
import { GROUND_DEPTH, groundOf, landMural } from './art/land';
import { LOOKS, type Look, SOILS, type Soil } from './art/looks';
import type { Picture } from './art/paper';
import { closeUpOf, horizonOf, isUpright } from './layout';

/** An upright screen shows the world about this much closer, and the meadow closer still. */
const CLOSE = { world: 1.8, meadow: 2.6 };

/** How far through its world a level is, from 0 to under 1. */
function latenessOf(world: ReadonlyWorld): number {
  if (customLevelOf(world)) return 0;
  return ((world.option(options.level) - 1) % LEVELS_IN_A_WORLD) / LEVELS_IN_A_WORLD;
}

function lookOf(world: ReadonlyWorld): Look {
  return LOOKS[levelOf(world).world][latenessOf(world) < 0.5 ? 0 : 1];
}

function soilOf(world: ReadonlyWorld): Soil {
  return SOILS[levelOf(world).world];
}

/** A part of the scenery: it fills a container, and may give what to do with it on each frame. */
type Dresser<T> = (
  subject: T,
  into: Container,
  bake: (picture: Picture) => Texture,
) => (() => void) | undefined;

/** Keeps a container dressed for the level's `subject`, and for the way that the screen is turned. */
function dress<T>(
  stage: Stage,
  parent: Container,
  subjectOf: (world: ReadonlyWorld) => T,
  dresser: Dresser<T>,
): void {
  const container = parent.addChild(new Container());
  const textures: Texture[] = [];
  let shown: { subject: T; isClose: boolean; arrange: (() => void) | undefined } | undefined;
  stage.onLateFrame(() => {
    const [subject, isClose] = [subjectOf(stage.world), isUpright(stage.size)];
    if (shown?.subject !== subject || shown.isClose !== isClose) {
      for (const old of container.removeChildren()) old.destroy({ children: true });
      for (const old of textures.splice(0)) old.destroy(true);
      const arrange = dresser(subject, container, ({ paint, ...shape }) => {
        const texture = stage.bake({ detail: isClose ? CLOSE.world : 1, ...shape }, paint);
        textures.push(texture);
        return texture;
      });
      shown = { subject, isClose, arrange };
    }
    shown.arrange?.();
  });
}

/** Adds a row of tiles, and gives what lays it from `left` to `right`, with one tile's middle at `x`. */
function addRow(
  into: Container,
  texture: Texture,
  scale = 1,
): (x: number, y: number, left: number, right: number) => void {
  const row = into.addChild(new Container());
  // Tiles overlap by a hair, so that no crack shows between them.
  const step = texture.width * scale - 1.5;
  return (x, y, left, right) => {
    const first = x + Math.round((left - x) / step) * step;
    const count = Math.ceil((right - first) / step + 0.5);
    while (row.children.length < count) row.addChild(new Sprite({ texture, scale }));
    for (const [i, tile] of row.children.entries()) {
      tile.visible = i < count;
      tile.position.set(first + i * step, y);
    }
  };
}

function isTall({ width, height }: Size): boolean {
  return height > 1.7 * width;
}

function showSky(stage: Stage): void {
  dress(stage, stage.backdrop, lookOf, (look, into, bake) => {
    const scale = isUpright(stage.size) ? CLOSE.world : 1;
    const sky = into.addChild(new Sprite(bake(skyOf(look))));
    const layStars = look.hasSun ? undefined : addRow(into, bake(STARFIELD), scale);
    const moon = into.addChild(
      new Sprite({ texture: bake(moonOrSunOf(look)), scale: scale * 0.85 }),
    );
    return () => {
      const { size, world } = stage;
      const [horizon, lateness] = [horizonOf(size), latenessOf(world)];
      sky.setSize(size.width, horizon * 1.06);
      layStars?.(0, (STARFIELD.height * scale) / 2, 0, size.width);
      // It crosses the sky as the levels go by, below the banner and clear of the buildings.
      const drop = isTall(size) ? 0.27 : 0.36 - 0.06 * lateness;
      moon.position.set(
        size.width * (isUpright(size) ? 0.2 : 0.34 - 0.14 * lateness),
        horizon * drop,
      );
    };
  });
}

function showHills(stage: Stage): void {
  let drift = 0;
  stage.onFrame(({ dt }) => {
    drift += motion(stage, 7 * dt);
  });
  dress(stage, stage.layers.hills, lookOf, (look, into, bake) => {
    const layWeather = addRow(into, bake({ ...weatherOf(look), detail: 1 }));
    const ridges = ridgesOf(look).map((ridge) => addRow(into, bake(ridge)));
    return () => {
      const { x, width } = stage.camera.visibleArea();
      layWeather(stage.camera.x * 0.9 + drift, look.aurora ? -470 : -400, x, x + width);
      for (const [i, lay] of ridges.entries())
        lay(stage.camera.x * (0.8 - 0.2 * i), 8, x, x + width);
    };
  });
}

function showLand(stage: Stage): void {
  dress(stage, stage.layers.land, levelOf, (level, into, bake) => {
    const fixtures = level.pieces.flatMap((piece) => fixtureOf(piece, level.pieces) ?? []);
    const lands = landOf(level).map(({ points }) => landMural(points, SOILS[level.world]));
    for (const { x, y, ...picture } of [...fixtures, ...lands]) {
      into.addChild(new Sprite({ texture: bake(picture), x, y }));
    }
    return undefined;
  });
  dress(stage, stage.layers.land, soilOf, (soil, into, bake) => {
    const below = into.addChild(
      new Sprite({ texture: Texture.WHITE, y: GROUND_DEPTH - 10, tint: soil.deeps[0] }),
    );
    const layGround = addRow(into, bake(groundOf(soil)));
    return () => {
      const { x, y, width, height } = stage.camera.visibleArea();
      layGround(0, 0, x, x + width);
      below.x = x - 2;
      below.setSize(width + 4, Math.max(1, y + height));
    };
  });
}

/** On an upright screen, a nearer meadow for the close-up of the sling to stand in. */
function addMeadow(
  stage: Stage,
  soil: Soil,
  into: Container,
  bake: (picture: Picture) => Texture,
): () => void {
  const scale = CLOSE.meadow;
  const lawn = into.addChild(new Sprite({ texture: Texture.WHITE, tint: soil.meadows[0].color }));
  const [layFar, layNear] = meadowsOf(soil).map((picture) => addRow(into, bake(picture), scale));
  return () => {
    const { width, height } = stage.size;
    const { top, y, radius } = closeUpOf(stage.size);
    layFar(width * 1.2, top + 170 * scale, 0, width);
    // Its crest is under the sling's foot, which is a little further down than the pull reaches.
    layNear(0, y + radius * 1.2 + 147 * scale, 0, width);
    lawn.position.set(0, top + 100 * scale);
    lawn.setSize(width, height);
  };
}

/** Dark plants along the bottom of the screen. */
function showForeground(stage: Stage): void {
  dress(stage, stage.overlay, soilOf, (soil, into, bake) => {
    const isClose = isUpright(stage.size);
    const scale = isClose ? 2.4 : 1;
    const layMeadow = isClose ? addMeadow(stage, soil, into, bake) : undefined;
    const layStrip = addRow(into, bake(foregroundOf(soil)), scale);
    return () => {
      const { width, height } = stage.size;
      layMeadow?.();
      layStrip(width / 4, height + 36 * scale, 0, width);
    };
  });
}

/** Fireflies in the valley, snow on the peaks and sand in the canyon. */
function showMotes(stage: Stage): void {
  const { firefly, flake } = stage.textures;
  const mote = { layer: 'front', speed: [6, 22], seconds: [2, 4], size: [0.5, 1.1] } as const;
  const flies = createParticles(stage, { ...mote, texture: firefly, max: 40 });
  const specks = createParticles(stage, { ...mote, texture: flake, max: 90, alpha: [1.2, 0] });
  stage.onFrame(({ dt }) => {
    const area = stage.camera.visibleArea();
    const { world } = levelOf(stage.world);
    const x = area.x + stage.random.range(0, area.width);
    const y = stage.random.range(world === 'peaks' ? area.y : -240, world === 'peaks' ? -200 : 30);
    if (world === 'valley') {
      flies.burst({ x, y, count: 7 * dt, scale: [0.1, 2], alpha: [1.6, 0], gravity: -5 });
    } else if (world === 'peaks') {
      specks.burst({ x, y, count: motion(stage, 26 * dt), velocity: { x: -18, y: 55 } });
    } else {
      const sand = { size: 0.5, tint: '#ffe2a8', velocity: { x: 70, y: -6 } };
      specks.burst({ x, y, count: motion(stage, 8 * dt), ...sand });
    }
  });
}

export function showScenery(stage: Stage): void {
  showSky(stage);
  showHills(stage);
  showLand(stage);
  showForeground(stage);
  showMotes(stage);
}
