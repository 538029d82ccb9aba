import { createPerspectiveCamera, createSpace, defineScene, type Scene } from '@playhead/render';
import { sphereOf } from '../sim/course';
import { startOfLeg } from '../sim/legs';
import { art, type Stage } from './art/art';
import { createChase } from './chase-camera';
import { LegTextures } from './districts/leg-art';
import { blendAt } from './districts/moods';
import { createEffects } from './effects';
import { createGhost } from './ghost';
import { drawRoad } from './road';
import { drawRoadside } from './roadside';
import { drawRows } from './rows';
import { createSky } from './sky';
import { drawSpeedLines } from './speed-lines';
import { createSphere } from './sphere';
import type { Viewer } from './viewer';
import { drawWeather } from './weather';

/** A leg's pictures are baked from this many metres before its gate. */
const PREPARED_FROM = 450;

function setUp(stage: Stage, viewer: Viewer): void {
  const camera = createPerspectiveCamera({ near: 1 });
  const drawGhost = createGhost(stage);
  // Two spaces, so that the haze lies over the ground and under everything on the road.
  const ground = createSpace(stage, { layer: 'ground', camera });
  const space = createSpace(stage, { layer: 'space', camera, light: { x: -0.35, y: 0.3, z: 1 } });
  const textures = new LegTextures(stage);
  const chase = createChase(stage, camera);
  const drawSky = createSky(stage, camera, textures);
  const drawSphere = createSphere(stage, space, viewer);
  const drawEffects = createEffects(stage, space, viewer);

  ground.onDraw(({ dt, time }) => {
    chase(space.placeOf(sphereOf(stage.world)), dt);
    const blend = blendAt(stage.world, -camera.y);
    drawSky(blend, time);
    drawRoad(stage, ground, blend);
  });
  space.onDraw(({ dt, time }) => {
    const { world } = stage;
    const sphere = space.placeOf(sphereOf(world));
    const blend = blendAt(world, -camera.y);
    textures.keepFrom(blend.leg);
    if (startOfLeg(world, blend.leg + 1) + camera.y < PREPARED_FROM)
      textures.prepare(blend.leg + 1);
    drawRoadside(stage, space, textures, blend);
    drawWeather(stage, space, blend, time);
    drawSpeedLines(stage, space, sphere);
    drawRows(stage, space, time);
    drawGhost(space, time);
    drawSphere(sphere, dt, time);
    drawEffects(sphere, dt);
  });
}

/** A drive through four districts, seen from behind the sphere. */
export function createScene(viewer: Viewer): Scene {
  return defineScene({
    paintsOnDemand: true,
    ...art,
    size: ({ width, height }) =>
      height > width ? { width: 720, height: 1000 } : { width: 900, height: 720 },
    fit: 'expand',
    background: '#16053a',
    setup: (stage) => setUp(stage, viewer),
  });
}
