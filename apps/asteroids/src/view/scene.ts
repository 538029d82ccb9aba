import { defineScene, type Size } from '@playhead/render';
import { Tuning } from '../sim/tuning';
import { showActors } from './actors';
import { art } from './art/art';
import { showBoss } from './boss';
import { createBursts } from './bursts';
import { showExhaust } from './exhaust';
import { showExplosions } from './explosions';
import { palette } from './palette';
import { showPickups } from './pickups';
import { showPoints } from './points';
import { showRocks } from './rocks';
import { showSky } from './sky';
import { showStorms } from './storms';

const { width, height } = Tuning.defaults.arena;

function isUpright(size: Size): boolean {
  return size.height > size.width;
}

export const scene = defineScene({
  ...art,
  // The controls are relative to the ship, so on an upright phone the arena can simply lie on its side.
  size: (room) => (isUpright(room) ? { width: height, height: width } : { width, height }),
  background: palette.space,
  paintsOnDemand: true,
  setup(stage): void {
    stage.onResize((size) => {
      stage.camera.angle = isUpright(size) ? -Math.PI / 2 : 0;
    });
    showSky(stage);
    const bursts = createBursts(stage);
    showStorms(stage);
    showRocks(stage);
    showBoss(stage, bursts);
    showActors(stage);
    showPickups(stage, bursts);
    showExhaust(stage);
    showExplosions(stage, bursts);
    showPoints(stage);
  },
});
