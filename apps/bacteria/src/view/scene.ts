import { defineScene } from '@playhead/render';
import { art } from './art/art';
import { showCells } from './cells';
import { showEffects } from './effects';
import { showFriends, showGarden } from './friends';
import { showGauges } from './gauges';
import { showLeaders } from './leaders';
import { showMarkers } from './markers';
import { showMicroscope } from './microscope';
import { palette } from './palette';
import { showPipettes } from './pipette';
import { showPoison } from './poison';
import { showScores } from './scores';

/** The view's table of contents. Each feature reads the simulation, and none writes to it. */
export const scene = defineScene({
  // Where the screen is nearly square, the dish leaves room for the HUD in the corners.
  size: ({ width, height }) => ({ width: 690, height: width > 1.3 * height ? 710 : 860 }),
  fit: 'expand',
  background: palette.dark,
  ...art,
  paintsOnDemand: true,
  setup(stage) {
    showMicroscope(stage);
    showPoison(stage);
    showGauges(stage);
    showCells(stage);
    showLeaders(stage);
    showMarkers(stage);
    showFriends(stage);
    showGarden(stage);
    showEffects(stage);
    showScores(stage);
    showPipettes(stage);
  },
});
