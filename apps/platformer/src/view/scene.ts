import { defineScene, followCamera } from '@playhead/render';
import { Beagle, caveOf } from '../sim/components';
import { TILE } from '../sim/tuning';
import { art } from './art';
import { INK } from './art/grid';
import { addBeagle } from './beagle';
import { addCave } from './cave';
import { addEffects } from './effects';
import { addIris } from './iris';
import { addMinimap } from './minimap';
import { addSky } from './sky';
import { addThings } from './things';

export const scene = defineScene({
  ...art,
  size: ({ width, height }) =>
    width < height ? { width: 250, height: 250 } : { width: 380, height: 210 },
  fit: 'expand',
  pixelArt: true,
  background: INK,
  setup(stage) {
    followCamera(stage, {
      target: Beagle,
      offset: { y: -14 },
      deadZone: { x: 6, y: 20 },
      lookAhead: { across: 0.45, down: 0.36 },
      bounds(world) {
        const { width, height } = caveOf(world).level;
        return { x: 0, y: 0, width: width * TILE, height: height * TILE };
      },
    });
    addSky(stage);
    addCave(stage);
    addThings(stage);
    addBeagle(stage);
    addEffects(stage);
    addMinimap(stage);
    addIris(stage);
  },
});
