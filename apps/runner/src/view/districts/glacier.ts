import { mix, palette } from '../palette';
import { crystal } from '../shapes';
import type { DistrictArt, Floor, Plot } from './district';
import { aurora, fir, icecap } from './glacier-art';
import { scatterPatches } from './patches';

const spires = [
  crystal(1, 5.5, 0.16),
  crystal(1.3, 8, -0.1),
  crystal(0.9, 4, -0.22),
  crystal(1.6, 10, 0.08),
];
const shards = [crystal(0.55, 2.2, -0.35), crystal(0.5, 1.7, 0.4)];
const beacon = crystal(0.16, 1.5);

function drawFloes(floor: Floor): void {
  const { space, mood, alpha, half, along } = floor;
  scatterPatches(floor, 6, (outline, chance) => {
    const color = chance < 0.35 ? mix(mood.shade, mood.neon, 0.3) : mood.light;
    space.patch(outline(1), { color: mood.light, alpha: 0.3 * alpha });
    space.patch(outline(0.88), { color, alpha: (0.55 - 0.4 * chance) * alpha });
  });
  for (const side of [-1, 1]) {
    along(side * (half + 1.3), 1.5, mood.light, 0.8 * alpha);
    along(side * (half + 0.3), 0.7, mood.shade, alpha);
  }
}

function drawPlot(plot: Plot): void {
  const { index, side, y, mood, props, chance } = plot;
  const ice = {
    z: 0,
    color: mix(palette.cyan, mood.light, 0.35),
    shade: mix(mood.shade, 0x2010c0, 0.6),
    edge: { color: mood.light, width: 0.06 },
  };
  if (index % 2 === 0) {
    plot.solid({ ...ice, x: side * 5.2, y, faces: beacon, edge: undefined });
    plot.lamp(side * 5.2, 1.5, mood.neon);
  }
  if (chance(1) < 0.45) {
    const x = side * (10 + 9 * chance(2));
    plot.solid({ ...ice, x, y, faces: spires[Math.floor(chance(3) * spires.length)] });
    shards.forEach((faces, i) => {
      plot.solid({ ...ice, x: x + 2.6 * i - 1.3, y: y + 2.3, faces });
    });
  } else {
    plot.billboard({
      picture: props[0],
      x: side * (9 + 9 * chance(4)),
      y,
      z: 0,
      width: 2.8 + 2 * chance(5),
    });
  }
  plot.billboard({
    picture: props[0],
    x: side * (22 + 26 * chance(6)),
    y: y - 5,
    z: 0,
    width: 3.5 + 2 * chance(7),
  });
}

/** Spires of ice and snowy firs, under the aurora. */
export const glacier: DistrictArt = {
  heaven: aurora,
  land: icecap,
  props: [fir],
  drawFloor: drawFloes,
  drawPlot,
};
