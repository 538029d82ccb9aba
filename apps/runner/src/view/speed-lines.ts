import type { Point3, Space } from '@playhead/render';
import { motion, noiseAt } from '@playhead/render';
import { paceAt } from '../sim/course';
import type { Stage } from './art/art';
import { marksInSight } from './marks';
import { palette } from './palette';

const EVERY = 2;
const SIGHT = 30;
/** The pace from which they show. */
const FROM_PACE = 0.15;

/** Draws streaks in the air beside the road, longer and brighter with speed. */
export function drawSpeedLines(stage: Stage, space: Space, sphere: Point3): void {
  const strength = motion(stage, paceAt(stage.world, -sphere.y) - FROM_PACE);
  if (strength <= 0) return;
  const eye = space.camera.eye();
  const length = 2 + 5 * strength;
  const corners = [
    { x: 0, y: -length, z: 0 },
    { x: 0.018, y: 0, z: 0.018 },
    { x: -0.018, y: 0, z: -0.018 },
  ];
  const faces = [corners, corners.toReversed()].map((side) => ({
    corners: side,
    glow: palette.cyan,
  }));
  for (const [i, y] of marksInSight(eye.y, EVERY, SIGHT)) {
    const x = (i % 2 === 0 ? -1 : 1) * (4.5 + 6 * noiseAt(1, i));
    const alpha = 1.15 * strength * (1 - (eye.y - y) / SIGHT);
    space.solid({
      x,
      y,
      z: 0.5 + 1.7 * eye.z * noiseAt(1, 7 * i + 3),
      faces,
      color: palette.white,
      alpha,
    });
  }
}
