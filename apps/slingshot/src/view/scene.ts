import { defineScene } from '@playhead/render';
import { art } from './art/art';
import { workCamera } from './camera';
import { showCoach } from './coach';
import { showEffects } from './effects';
import { showGrumps } from './grumps';
import { showGuides } from './guides';
import { sizeFor } from './layout';
import { palette } from './palette';
import { showProjectiles } from './projectiles';
import { showScenery } from './scenery';
import { showSling } from './sling';
import { showStructures } from './structures';

export const scene = defineScene({
  ...art,
  size: sizeFor,
  fit: 'expand',
  background: palette.night,
  paintsOnDemand: true,
  setup(stage): void {
    workCamera(stage);
    showScenery(stage);
    showStructures(stage);
    showGrumps(stage);
    showSling(stage);
    showGuides(stage);
    showProjectiles(stage);
    showEffects(stage);
    showCoach(stage);
  },
});
