import { createPerspectiveCamera, createSpace, defineScene, type Scene } from '@playhead/render';
import { sphereOf } from '../sim/course';
import { art } from './art/art';
import { createChase } from './chase-camera';
import { createEffects } from './effects';
import { SIGHT } from './marks';
import { palette } from './palette';
import { drawRoad } from './road';
import { drawRoadside } from './roadside';
import { drawRows } from './rows';
import { createSky } from './sky';
import { drawSpeedLines } from './speed-lines';
import { createSphere } from './sphere';
import type { Viewer } from './viewer';

/** A night drive, seen from behind the sphere. */
export function createScene(viewer: Viewer): Scene {
  return defineScene({
    ...art,
    size: ({ width, height }) =>
      height > width ? { width: 720, height: 1000 } : { width: 900, height: 720 },
    fit: 'expand',
    background: '#16053a',
    setup(stage) {
      const camera = createPerspectiveCamera({ near: 1 });
      const space = createSpace(stage, {
        layer: 'space',
        camera,
        haze: { color: palette.haze, from: 42, to: SIGHT },
        light: { x: -0.35, y: 0.3, z: 1 },
      });
      const chase = createChase(stage, camera);
      const drawSky = createSky(stage, camera);
      const drawSphere = createSphere(stage, space);
      const drawEffects = createEffects(stage, space, viewer);
      space.onDraw(({ dt, time }) => {
        const sphere = space.placeOf(sphereOf(stage.world));
        chase(sphere, dt);
        drawSky(time);
        drawRoad(stage, space);
        drawRoadside(stage, space);
        drawSpeedLines(stage, space, sphere);
        drawRows(stage, space, time);
        drawSphere(sphere, dt, time);
        drawEffects(sphere, dt);
      });
    },
  });
}
