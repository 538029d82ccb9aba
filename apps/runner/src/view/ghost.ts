import { Elevation } from '@playhead/core';
import { addGhost, motion, type Point3, type Space } from '@playhead/render';
import { isWrecked, sphereOf } from '../sim/course';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { palette } from './palette';

/** In metres. The ghost keeps pace with the sphere, so it is drawn a little ahead, or it would be hidden. */
const LEAD = 0.9;
/** A pointer that hangs over the ghost, in metres. */
const POINTER = [
  { x: -0.2, y: 0, z: 0.3 },
  { x: 0.2, y: 0, z: 0.3 },
  { x: 0, y: 0, z: 0 },
];

/** Returns what draws the ghost, as a bubble. Call it before the space is made, to be a frame ahead of it. */
export function createGhost(stage: Stage): (space: Space, time: number) => void {
  const { textures } = stage;
  let place: Point3 | undefined;
  addGhost(stage, {
    isShown: (ghost) => !isWrecked(ghost),
    setup(ghost) {
      const elevationOf = ghost.track(Elevation, 'z');
      ghost.onFrame(() => {
        const sphere = sphereOf(ghost.world);
        const { x, y } = ghost.placeOf(sphere);
        place = { x, y: y - LEAD, z: elevationOf(sphere) };
      });
    },
  });

  return (space, time) => {
    if (!place) return;
    const { x, y, z } = place;
    place = undefined;
    const { radius } = stage.world.tuning(Tuning).sphere;
    const { white, cyan } = palette;
    space.decal({ texture: textures.pool, x, y, width: 2, depth: 2.4, tint: white, alpha: 0.25 });
    for (const [picture, size, tint, alpha] of [
      [textures.glow, 3.2, cyan, 0.45],
      [textures.ring, 2.3, white, 0.65],
      [textures.gloss, 2, white, 0.6],
    ] as const) {
      const width = radius * size;
      space.billboard({ picture, x, y, z: z + radius - width / 2, width, tint, alpha });
    }
    const top = z + 2 * radius + 0.25 + 0.05 * Math.sin(4 * motion(stage, time));
    const faces = [{ corners: POINTER, glow: white }];
    space.solid({ x, y, z: top, faces, color: white, alpha: 0.75 });
  };
}
