import { Position, type Ref, type Vector } from '@playhead/core';
import { bindView, createDottedLine } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Homing, InFlight, Projectile } from '../sim/components';
import { Launched } from '../sim/events';
import { Round } from '../sim/round';
import { launchVelocity } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { isUpright } from './layout';

/** Seconds of flight that the arc shows. */
const PREVIEW = 0.56;
const PREVIEW_STEPS = 14;
/** The level is drawn small on an upright screen, so its dots are this much larger. */
const UPRIGHT_DOTS = 1.6;

function showArc(stage: Stage): void {
  const [small, large] = [1, UPRIGHT_DOTS].map((size) =>
    createDottedLine(stage, {
      layer: 'grumps',
      texture: stage.textures.dot,
      spacing: 30 * size,
      scale: [1.5 * size, 0.7 * size],
      alpha: [1.8, 0.5],
    }),
  );
  stage.onFrame(() => {
    const { world } = stage;
    const [arc, unused] = isUpright(stage.size) ? [large, small] : [small, large];
    unused.show([]);
    const { loaded } = world.resource(Round);
    if (!loaded) return arc.show([]);
    const { gravity } = world.tuning(Tuning);
    const { x, y } = launchVelocity(world, loaded);
    arc.show(
      Array.from({ length: PREVIEW_STEPS + 1 }, (_, i) => {
        const time = (PREVIEW * i) / PREVIEW_STEPS;
        return { x: loaded.x + x * time, y: loaded.y + (y + (gravity * time) / 2) * time };
      }),
    );
  });
}

function showLastShot(stage: Stage): void {
  const line = createDottedLine(stage, {
    layer: 'trails',
    texture: stage.textures.spark,
    spacing: 34,
    scale: [0.5, 0.5],
    alpha: [0.55, 0.55],
  });
  let followed: Ref | undefined;
  let path: Vector[] = [];
  stage.on(Launched, ({ star }, world) => {
    followed = world.ref(star);
    path = [];
  });
  stage.onReset(() => {
    followed = undefined;
  });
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
  showTargets(stage);
}
