import { TAU, type Vector } from '@playhead/core';
import { noiseAt } from '@playhead/render';
import { marksInSight } from '../marks';
import type { Floor } from './district';

const SPACING = 13;
const COLUMNS = 4;

/** Calls `draw` for each of many uneven patches beside the road, with its outline at any scale. */
export function scatterPatches(
  { cameraY, half }: Floor,
  corners: number,
  draw: (outline: (scale: number) => Vector[], chance: number) => void,
): void {
  for (const [row, y] of marksInSight(cameraY + SPACING, SPACING, 135)) {
    for (let column = -COLUMNS; column < COLUMNS; column++) {
      const out = Math.abs(column + 0.5);
      const chance = (salt: number): number => noiseAt(31 * salt, row, column);
      const radius = (2.2 + 1.3 * out) * (0.75 + 0.5 * chance(1));
      const x = Math.sign(column + 0.5) * (half + 1.5 + 6 * out + 1.6 * out * out);
      const outline = (scale: number): Vector[] =>
        Array.from({ length: corners }, (_, i) => {
          const angle = (TAU * (i + 0.6 * chance(4 + i))) / corners;
          return {
            x: x + scale * radius * Math.cos(angle),
            y: y + 7 * chance(2) + scale * 5.5 * Math.sin(angle),
          };
        });
      draw(outline, chance(3));
    }
  }
}
