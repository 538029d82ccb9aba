import { addGhost } from '@playhead/render';
import { caveOf } from '../sim/components';
import type { Stage } from './art/art';
import { addBeagle } from './beagle';

const TINT = '#c4f4ff';

/** Draws the beagle of a run that is being raced, while it is in the same cave. */
export function addGhostBeagle(stage: Stage): void {
  addGhost(stage, {
    alpha: 0.62,
    isShown: (ghost, world) => caveOf(ghost).level.number === caveOf(world).level.number,
    setup(ghost) {
      ghost.layers.beagle.tint = TINT;
      addBeagle(ghost, 0);
    },
  });
}
