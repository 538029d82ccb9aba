import { clamp, Position, type ReadonlyWorld } from '@playhead/core';
import { defineScene, followCamera } from '@playhead/render';
import { ROOM } from '../sim/cave/layout';
import { Beagle, beagleOf, caveOf } from '../sim/components';
import { TILE } from '../sim/tuning';
import { art } from './art/art';
import { INK } from './art/grid';
import { addBeagle } from './beagle';
import { addCave } from './cave';
import { addEffects } from './effects';
import { addIris } from './iris';
import { addMinimap } from './minimap';
import { addScoreLabels } from './score-labels';
import { addSky } from './sky';
import { addThings } from './things';

/** Leans the view towards the middle of the room, so that it shows cave instead of rock and stays calm in a jump. */
function towardsOpenAir(world: ReadonlyWorld): { y: number } {
  const { y } = world.get(beagleOf(world), Position);
  const middle = ((ROOM.ceiling + ROOM.rows - ROOM.floor + 2) / 2) * TILE;
  const below = (y % (ROOM.rows * TILE)) - middle;
  const isInShaft = below > (ROOM.rows - ROOM.floor) * TILE - middle;
  return { y: isInShaft ? 0 : clamp(-0.55 * below, -42, 30) };
}

export const scene = defineScene({
  ...art,
  size: ({ width, height }) =>
    width < height
      ? { width: Math.min(216, (width * devicePixelRatio) / 2), height: 240 }
      : { width: 350, height: 195 },
  fit: 'expand',
  pixelArt: true,
  background: INK,
  setup(stage) {
    followCamera(stage, {
      target: Beagle,
      offset: towardsOpenAir,
      deadZone: { x: 6, y: 10 },
      lookAhead: { across: 0.45, down: 0.36 },
      bounds(world) {
        const { width, height } = caveOf(world).level;
        // A tall view shows more rock instead, so that the beagle stays clear of the HUD and the thumbs.
        const margin = Math.max(0, stage.size.height / 2 - 100);
        return { x: 0, y: -margin, width: width * TILE, height: height * TILE + 2 * margin };
      },
    });
    addSky(stage);
    addCave(stage);
    addThings(stage);
    addBeagle(stage);
    addEffects(stage);
    addScoreLabels(stage);
    addMinimap(stage);
    addIris(stage);
  },
});
