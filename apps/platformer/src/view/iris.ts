import type { ReadonlyWorld } from '@playhead/core';
import { Graphics } from 'pixi.js';
import { beagleOf, StageTimer, Visit } from '../sim/components';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { INK } from './art/grid';

const OPENING_SECONDS = 0.45;
/** The height of each step in the circle's edge. */
const STEP = 3;

/** From 0, shut, to 1. It follows the world alone, so it is right after a seek. */
function opennessOf(world: ReadonlyWorld, lag: number): number {
  const { stage, startedAt } = world.resource(Visit);
  if (stage === 'leaving')
    return (world.timeLeft(StageTimer) + lag - world.dt) / world.tuning(Tuning).doorTime;
  return startedAt === 0 ? 1 : (world.time - lag - startedAt) / OPENING_SECONDS;
}

/** Closes a circle on the beagle at the door, and opens it in the next cave. Under reduced motion it fades. */
export function addIris(stage: Stage, player: () => number): void {
  const iris = stage.overlay.addChild(new Graphics());
  stage.onLateFrame(({ alpha }) => {
    const { world, size, reducedMotion } = stage;
    const openness = Math.max(0, opennessOf(world, (1 - alpha) * world.dt));
    iris.visible = openness < 1;
    if (!iris.visible) return;
    const centre = stage.camera.toView(stage.placeOf(beagleOf(world, player())));
    const radius = reducedMotion ? 0 : openness ** 2 * Math.hypot(size.width, size.height) * 0.8;
    iris.clear();
    iris.alpha = reducedMotion ? 1 - openness : 1;
    for (let y = 0; y < size.height; y += STEP) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (y + STEP / 2 - centre.y) ** 2));
      const [left, right] = [Math.round(centre.x - half), Math.round(centre.x + half)];
      if (left > 0) iris.rect(0, y, left, STEP);
      if (right < size.width) iris.rect(right, y, size.width - right, STEP);
    }
    iris.fill(INK);
  });
}
