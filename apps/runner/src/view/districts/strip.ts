import { boxFaces } from '@playhead/render';
import { marksInSight } from '../marks';
import { mix } from '../palette';
import { marking, rectangle, turned } from '../shapes';
import type { DistrictArt, Floor, Plot } from './district';
import { palm, ranges, sun } from './strip-art';

const GRID = 5;
const PYLON = { width: 0.36, depth: 0.45, height: 3.4 };
const pylon = boxFaces(PYLON);
const hills = [4, 6, 8].map((height) =>
  turned({
    sides: 5,
    profile: [
      [1.4 * height, 0],
      [0, height],
    ],
    lean: (height - 6) / 8,
  }),
);

function drawGrid({ space, mood, alpha, cameraY, half, along }: Floor): void {
  const color = mood.neon;
  for (let i = 1; i <= 14; i++) {
    for (const side of [-1, 1]) {
      const x = side * (half + i * GRID * (1 + Math.max(0, i - 8) * 0.08));
      if (i < 4) along(x, 0.55, color, 0.16 * alpha);
      along(x, 0.09 + 0.022 * i, color, (0.85 - 0.03 * i) * alpha);
    }
  }
  for (const [, y] of marksInSight(cameraY, GRID, 120)) {
    const depth = cameraY - y;
    const line = { from: { x: -220, y }, to: { x: 220, y }, color };
    if (depth < 35) space.strip({ ...line, width: 0.6, alpha: 0.16 * alpha * (1 - depth / 35) });
    // Far lines are drawn thicker and fainter, since a line thinner than a pixel flickers.
    const strength = Math.min(1, 30 / (depth + 8));
    space.strip({ ...line, width: 0.09 + (depth / 75) ** 2, alpha: alpha * strength });
  }
}

function drawPlot(plot: Plot): void {
  const { index, side, y, mood, props, chance } = plot;
  const { light: color, shade, edge: glow } = mood;
  if (index % 2 === 0) {
    const tube = marking(PYLON.depth / 2, glow, rectangle(-0.07, 0.12, 0.14, 3.15));
    const edge = { color: mix(color, glow, 0.3), width: 0.03 };
    plot.solid({ x: side * 5.3, y, z: 0, faces: [...pylon, tube], color, shade, edge });
    plot.lamp(side * 5.3, PYLON.height, glow);
  } else {
    const width = 5 + 2 * chance(1);
    const place = { x: side * (10 + 5 * chance(2)), y: y + 4 - 8 * chance(1), z: 0 };
    plot.billboard({ ...place, picture: props[0], width: -side * width, height: 1.5 * width });
  }
  if ((index + side) % 4 !== 0) return;
  const faces = hills[Math.floor(chance(3) * hills.length)];
  const edge = { color: mood.neon, width: 0.16 };
  plot.solid({ x: side * (30 + 18 * chance(4)), y, z: 0, faces, color, shade, edge });
}

/** Palms and pylons on a glowing grid, under a striped sun. */
export const strip: DistrictArt = {
  heaven: sun,
  land: ranges,
  props: [palm],
  drawFloor: drawGrid,
  drawPlot,
};
