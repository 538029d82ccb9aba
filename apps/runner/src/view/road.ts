import type { Space } from '@playhead/render';
import { LANES, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { marksInSight, SIGHT } from './marks';
import { palette } from './palette';

const GRID = 5;
const DASH = { every: 7.5, length: 3.2 };

/** Draws the grid and the road on it. */
export function drawRoad(stage: Stage, space: Space): void {
  const { laneWidth } = stage.world.tuning(Tuning).road;
  const half = (LANES * laneWidth) / 2 + 0.25;
  const { y: cameraY } = space.camera.eye();
  const along = (x: number, width: number, color: number, alpha = 1, pieces = 28): void =>
    space.strip({
      from: { x, y: cameraY + 2 },
      to: { x, y: cameraY - SIGHT - 10 },
      width,
      color,
      alpha,
      pieces,
    });
  const across = (y: number, reach: number, width: number, color: number, alpha: number): void =>
    space.strip({ from: { x: -reach, y }, to: { x: reach, y }, width, color, alpha });
  // Far lines are drawn thicker and fainter, since a line thinner than a pixel flickers.
  const thickness = (y: number): number => 0.09 + ((cameraY - y) / 75) ** 2;
  const strength = (y: number): number => Math.min(1, 30 / (cameraY - y + 8));

  for (let i = 1; i <= 14; i++) {
    for (const side of [-1, 1]) {
      const x = side * (half + i * GRID * (1 + Math.max(0, i - 8) * 0.08));
      if (i < 4) along(x, 0.55, palette.pink, 0.16, 12);
      along(x, 0.09 + 0.022 * i, palette.pink, 0.85 - 0.03 * i, 12);
    }
  }
  for (const [, y] of marksInSight(cameraY, GRID, 120)) {
    if (cameraY - y < 35) across(y, 60, 0.6, palette.pink, 0.16 * (1 - (cameraY - y) / 35));
    across(y, 220, thickness(y), palette.pink, strength(y));
  }

  along(0, 2 * half, palette.road);
  for (const [i, y] of marksInSight(cameraY + GRID, GRID, 90)) {
    if (i % 2 === 0)
      space.strip({
        from: { x: 0, y },
        to: { x: 0, y: y - GRID },
        width: 2 * half,
        color: palette.violet,
        alpha: 0.085,
      });
  }
  for (const side of [-1, 1]) {
    along(side * half, 1.1, palette.cyan, 0.1);
    along(side * half, 0.5, palette.cyan, 0.22);
    along(side * half, 0.2, palette.cyan);
    along(side * half, 0.06, palette.white);
    const x = (side * laneWidth) / 2;
    for (const [, y] of marksInSight(cameraY + DASH.length, DASH.every, 110)) {
      space.strip({
        from: { x, y },
        to: { x, y: y - DASH.length },
        width: 0.1,
        color: 0xc9b4ff,
        alpha: 0.9,
      });
    }
  }
}
