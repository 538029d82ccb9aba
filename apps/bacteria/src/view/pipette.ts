import { shortestWay } from '@playhead/core';
import { damp } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { actions } from '../sim/actions';
import { Injected, Missed } from '../sim/events';
import type { Stage } from './art/art';

/** The pipette leans this far from the line to the centre, so as not to hide a colony's warning. */
const LEAN = 0.62;

/** Draws the pipette with its tip at the aim. It squeezes at each injection. */
export function showPipette(stage: Stage): void {
  const pipette = stage.layers.pipette.addChild(new Sprite(stage.textures.pipette));
  pipette.rotation = -LEAN;
  let squeeze = 0;
  for (const event of [Injected, Missed]) {
    stage.on(event, () => {
      squeeze = 1;
    });
  }

  stage.onFrame(({ dt }) => {
    const { x, y } = stage.world.input.point(actions.aim);
    pipette.position.set(x, y);
    // Near the centre the way to it changes too fast to follow.
    if (Math.hypot(x, y) > 80) {
      const turn = shortestWay(pipette.rotation, Math.atan2(-y, -x) - LEAN);
      pipette.rotation += damp(0, turn, 10, dt);
    }
    squeeze = damp(squeeze, 0, 10, dt);
    pipette.scale.set(1 - 0.18 * squeeze, 1 - 0.35 * squeeze);
  });
}
