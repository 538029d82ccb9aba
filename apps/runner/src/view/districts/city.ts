import { createRandom } from '@playhead/core';
import { boxFaces, type Face } from '@playhead/render';
import { marksInSight } from '../marks';
import { mix } from '../palette';
import { marking, prism, rectangle } from '../shapes';
import { downtown, moon, signs } from './city-art';
import type { DistrictArt, Floor, Plot } from './district';
import type { Mood } from './moods';

const BLOCK = { width: 10, depth: 14 };
const HEIGHTS = [10, 15, 12, 19, 24, 17];
const STOREY = 1.9;

/** A building with lit windows on its front and on the wall that faces the road. */
function building(mood: Mood, height: number, side: number): Face[] {
  const random = createRandom(height);
  const faces = boxFaces({ ...BLOCK, height });
  const x = (-side * BLOCK.width) / 2;
  function band(z: number, thickness: number, glow: number, from: number, to: number): void {
    const across = rectangle((from - 0.5) * BLOCK.width, z, (to - from) * BLOCK.width, thickness);
    const back = rectangle((from - 0.5) * BLOCK.depth, z, (to - from) * BLOCK.depth, thickness);
    faces.push(marking(BLOCK.depth / 2, glow, across), {
      glow,
      corners: back.map(([along, up]) => ({ x, y: side * along, z: up })),
    });
  }
  band(0.3, 1.5, mix(mood.shade, random.pick([mood.edge, mood.neon]), 0.45), 0.06, 0.94);
  band(2.1, 0.16, mood.edge, 0, 1);
  for (let z = 3; z < height - 1.4; z += STOREY) {
    for (let bay = 0; bay < 3; bay++) {
      if (random.chance(0.3)) continue;
      const glow = mix(
        mood.light,
        random.chance(0.2) ? mood.edge : mood.neon,
        random.range(0.15, 0.9),
      );
      band(z, 0.75, glow, 0.08 + 0.3 * bay, 0.32 + 0.3 * bay);
    }
  }
  band(height - 0.3, 0.3, height % 2 ? mood.edge : mood.neon, 0, 1);
  return faces;
}

/** Each mood's buildings, for the left of the road and for the right. */
const built = new WeakMap<Mood, Face[][][]>();

function buildingsOf(mood: Mood): Face[][][] {
  const known =
    built.get(mood) ?? [-1, 1].map((side) => HEIGHTS.map((height) => building(mood, height, side)));
  built.set(mood, known);
  return known;
}

const lampPost = prism(rectangle(-0.08, 0, 0.16, 4.6), 0.16);

function drawPavement({ space, mood, alpha, cameraY, half, along }: Floor): void {
  for (const side of [-1, 1]) {
    along(side * (half + 1.4), 2.8, mood.light, 0.5 * alpha);
    along(side * (half + 2.8), 0.12, mood.neon, 0.7 * alpha);
    for (const [i, y] of marksInSight(cameraY + 12, 4, 100)) {
      const joint = { from: { x: side * half, y }, to: { x: side * (half + 2.8), y } };
      space.strip({ ...joint, width: 0.12, color: mood.shade, alpha });
      if (i % 3 !== 0) continue;
      // The lights of traffic in the side streets.
      const x = side * (half + 4 + (i % 4) * 1.3);
      const trail = { from: { x, y }, to: { x, y: y - 10 }, color: i % 2 ? mood.edge : mood.neon };
      space.strip({ ...trail, width: 0.7, alpha: 0.18 * alpha });
      space.strip({ ...trail, width: 0.16, alpha: 0.9 * alpha });
    }
  }
}

function drawPlot(plot: Plot): void {
  const { index, side, y, mood, props, chance } = plot;
  const { light: color, shade } = mood;
  if (index % 2 === 0) {
    const faces = buildingsOf(mood)[(side + 1) / 2][Math.floor(chance(1) * HEIGHTS.length)];
    plot.solid({
      x: side * (19 + 5 * chance(2)),
      y,
      z: 0,
      faces,
      color,
      shade,
      edge: { color: mix(color, mood.neon, 0.3), width: 0.08 },
    });
    plot.solid({
      x: side * 5.4,
      y,
      z: 0,
      faces: lampPost,
      color: mix(color, mood.neon, 0.4),
      shade,
    });
    plot.lamp(side * 5.4, 4.6, mood.neon);
  } else if (chance(3) < 0.55) {
    const picture = props[Math.floor(chance(4) * props.length)];
    plot.billboard({ picture, x: side * 8.6, y, z: 0, width: 3.2 + chance(5) });
  }
}

/** A canyon of towers and neon signs, under a full moon. */
export const city: DistrictArt = {
  heaven: moon,
  land: downtown,
  props: signs,
  drawFloor: drawPavement,
  drawPlot,
};
