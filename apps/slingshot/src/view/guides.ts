import { clamp, Position, type Ref, type Vector } from '@playhead/core';
import {
  bindView,
  createDottedLine,
  type DottedLine,
  type DottedLineOptions,
} from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Enemy, Homing, InFlight, Projectile } from '../sim/components';
import { Launched, Warped } from '../sim/events';
import { canShoot, Round } from '../sim/round';
import { launchVelocity, SLING_X } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { isUpright } from './layout';

type Layer = keyof Stage['layers'];

/** Seconds of flight that the arc shows. */
const PREVIEW = 0.56;
const LONGEST_PREVIEW = 2.5;
const PREVIEW_STEPS = 30;
/** Where the sling is out of the picture, the arc goes on until it is this far inside. */
const REACH_INTO_VIEW = 260;
/** An upright screen draws the world small, so its dots are this much larger. */
const UPRIGHT_DOTS = 1.7;

/** A dotted line that can be read whichever way up the screen is. */
function createGuide(stage: Stage, look: Required<DottedLineOptions<Layer>>): DottedLine {
  const [wide, upright] = [1, UPRIGHT_DOTS].map((size) =>
    createDottedLine(stage, { ...look, scale: [look.scale[0] * size, look.scale[1] * size] }),
  );
  return {
    show(points): void {
      wide.show(isUpright(stage.size) ? [] : points);
      upright.show(isUpright(stage.size) ? points : []);
    },
  };
}

function showArc(stage: Stage): void {
  const arc = createGuide(stage, {
    layer: 'grumps',
    texture: stage.textures.dot,
    spacing: 30,
    scale: [1.5, 0.9],
    alpha: [1.8, 0.85],
  });
  stage.onLateFrame(() => {
    const { world } = stage;
    const { loaded } = world.resource(Round);
    if (!loaded) return arc.show([]);
    const { gravity } = world.tuning(Tuning);
    const { x, y } = launchVelocity(world, loaded);
    const edge = stage.camera.visibleArea().x;
    const untilSeen = edge > SLING_X ? (edge + REACH_INTO_VIEW - loaded.x) / x : 0;
    const seconds = clamp(untilSeen, PREVIEW, LONGEST_PREVIEW);
    const points = Array.from({ length: PREVIEW_STEPS + 1 }, (_, i) => {
      const time = (seconds * i) / PREVIEW_STEPS;
      return { x: loaded.x + x * time, y: loaded.y + (y + (gravity * time) / 2) * time };
    });
    arc.show(points.filter((point) => point.y < 0));
  });
}

function showLastShot(stage: Stage): void {
  const line = createGuide(stage, {
    layer: 'trails',
    texture: stage.textures.spark,
    spacing: 34,
    scale: [0.5, 0.5],
    alpha: [0.7, 0.7],
  });
  let followed: Ref | undefined;
  let path: Vector[] = [];
  stage.on(Launched, ({ star }, world) => {
    followed = world.ref(star);
    path = [];
  });
  const stop = (): void => {
    followed = undefined;
  };
  stage.onReset(stop);
  stage.on(Warped, stop);
  stage.onTick((world) => {
    const star = followed && world.deref(followed);
    if (!star || world.get(star, Projectile).hasHit) return;
    line.show(path);
    path.push(world.get(star, Position));
  });
}

/** An arrow at the top of the screen, under a star that has flown above it. */
function showHighFliers(stage: Stage): void {
  bindView(stage, InFlight, {
    layer: 'front',
    follow: false,
    create: () => new Sprite(stage.textures.pointer),
    update(arrow, star): void {
      const { x, y } = stage.placeOf(star);
      const top = stage.camera.visibleArea().y;
      arrow.visible = y < top;
      arrow.position.set(x, top + 20);
    },
  });
}

/** An arrow at the side for each grump that is beyond it. */
function showFarGrumps(stage: Stage): void {
  bindView(stage, Enemy, {
    layer: 'front',
    follow: false,
    create: () => new Sprite({ texture: stage.textures.pointer, scale: 1.4 }),
    update(arrow, grump, world): void {
      const { x, y } = stage.placeOf(grump);
      const area = stage.camera.visibleArea();
      const isBeyond = x < area.x || x > area.x + area.width;
      arrow.visible = isBeyond && stage.hasHud && canShoot(world);
      arrow.position.set(clamp(x, area.x + 20, area.x + area.width - 20), y);
      arrow.rotation = (x < area.x ? -Math.PI : Math.PI) / 2;
    },
  });
}

function showTargets(stage: Stage): void {
  bindView(stage, Homing, {
    layer: 'effects',
    follow: false,
    create: () => new Sprite(stage.textures.reticle),
    update(reticle, star, world, { time }): void {
      const target = world.deref(world.get(star, Homing).target);
      reticle.visible = target !== undefined;
      reticle.rotation = time * 3;
      if (target !== undefined) reticle.position.copyFrom(stage.placeOf(target));
    },
  });
}

/** What helps the player to aim, and to follow a shot. */
export function showGuides(stage: Stage): void {
  showArc(stage);
  showLastShot(stage);
  showHighFliers(stage);
  showFarGrumps(stage);
  showTargets(stage);
}
