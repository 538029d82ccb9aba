import type { Space } from '@playhead/render';
import { LANES, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { artOf } from './districts/leg-art';
import { type Blend, moodOf, tonesOf } from './districts/moods';
import { marksInSight, SIGHT } from './marks';
import { mix, palette } from './palette';

const BAND = 5;
const DASH = { every: 7.5, length: 3.2 };

/** Draws the district's floor, and the road on it. */
export function drawRoad(stage: Stage, space: Space, blend: Blend): void {
  const { laneWidth } = stage.world.tuning(Tuning).road;
  const half = (LANES * laneWidth) / 2 + 0.25;
  const { y: cameraY } = space.camera.eye();
  function along(x: number, width: number, color: number, alpha = 1): void {
    const [from, to] = [
      { x, y: cameraY + 2 },
      { x, y: cameraY - SIGHT - 10 },
    ];
    space.strip({ from, to, width, color, alpha, pieces: Math.abs(x) > 2 * half ? 12 : 28 });
  }
  function mark(x: number, y: number, length: number, width: number, color: number): void {
    space.strip({ from: { x, y }, to: { x, y: y - length }, width, color });
  }

  [1 - blend.share, blend.share].forEach((alpha, i) => {
    const leg = blend.leg + i;
    if (alpha > 0) artOf(leg).drawFloor({ space, mood: moodOf(leg), alpha, cameraY, half, along });
  });

  const { road, edge, haze } = tonesOf(blend);
  along(0, 2 * half, road);
  for (const [i, y] of marksInSight(cameraY + BAND, BAND, 90)) {
    if (i % 2 === 0) mark(0, y, BAND, 2 * half, mix(road, haze, 0.08));
  }
  for (const side of [-1, 1]) {
    along(side * half, 1.1, edge, 0.1);
    along(side * half, 0.5, edge, 0.22);
    along(side * half, 0.2, edge);
    along(side * half, 0.06, palette.white);
    for (const [, y] of marksInSight(cameraY + DASH.length, DASH.every, 110)) {
      mark((side * laneWidth) / 2, y, DASH.length, 0.1, mix(haze, palette.white, 0.6));
    }
  }
}
