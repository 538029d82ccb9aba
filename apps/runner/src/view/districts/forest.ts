import type { DistrictArt, Floor, Plot } from './district';
import { canopy, planet, plants } from './forest-art';
import { scatterPatches } from './patches';

function drawPools(floor: Floor): void {
  const { space, mood, alpha, half, along } = floor;
  scatterPatches(floor, 11, (outline, chance) => {
    const isPool = chance < 0.3;
    space.patch(outline(1), { color: isPool ? mood.edge : mood.light, alpha: 0.3 * alpha });
    space.patch(outline(0.75), { color: isPool ? mood.haze : mood.light, alpha: 0.6 * alpha });
  });
  for (const side of [-1, 1]) along(side * (half + 0.7), 1.4, mood.light, 0.6 * alpha);
}

function drawPlot(plot: Plot): void {
  const { index, side, y, mood, props, chance } = plot;
  const mushroom = (salt: number, x: number, width: number): void => {
    const picture = props[1 + Math.floor(chance(salt) * (props.length - 1))];
    const place = { x: side * x, y: y - 8 * chance(salt + 1), z: 0 };
    plot.billboard({ ...place, picture, width: -side * width, height: 1.14 * width });
  };
  plot.billboard({
    picture: props[0],
    x: side * (6 + 2 * chance(1)),
    y,
    z: 0,
    width: 2.4 + chance(2),
  });
  if ((index + (side + 1) / 2) % 2 === 0) {
    const x = 10 + 4 * chance(3);
    mushroom(4, x, 6 + 5 * chance(6));
    plot.lamp(side * x, 0, mood.neon);
  } else {
    mushroom(7, 20 + 22 * chance(9), 9 + 8 * chance(10));
    mushroom(11, 7 + 5 * chance(13), 1.6 + chance(14));
  }
}

/** Glowing mushrooms and pools, under a ringed planet. */
export const forest: DistrictArt = {
  heaven: planet,
  land: canopy,
  props: plants,
  drawFloor: drawPools,
  drawPlot,
};
