import { createRandom, type Random, TAU } from '@playhead/core';
import {
  drawn,
  ellipsePath,
  polygonPath,
  starPath,
  strokePath,
  type TextureSource,
  verticalGradient,
} from '@playhead/render';
import { palette } from '../palette';
import { type Context, glow, glue, placed, within } from './paper';
import { cottage, fern, fir, flower, oak, toadstool, tuft } from './plants';

/** Every band repeats after this many units. */
const TILE = 1600;

/** From the top of the sky to the horizon: the evening deepens as the levels go by. */
const SKIES = [
  ['#35237a', '#7a46a3', '#e0709a', '#ffb26b', '#ffdc8a'],
  ['#261a63', '#5c3896', '#bb5a9c', '#fb966c', '#ffc678'],
  ['#181247', '#3a2a80', '#80469c', '#e0787c', '#ffb468'],
];

export const MEADOW_COLORS = ['#2a4f5e', '#213a56'];

function sky(colors: readonly string[]): TextureSource {
  return drawn({ width: 4, height: 512, anchor: { x: 0, y: 0 } }, (context) => {
    const stops = [0, 0.24, 0.44, 0.58, 0.7].map((share, i) => [share, colors[i]] as const);
    const gradient = verticalGradient(context, -256, 256, stops);
    glue(context, 'M-2-256h4v512h-4Z', gradient);
  });
}

interface Band {
  readonly height: number;
  /** The height of its waves. */
  readonly swell: number;
  readonly waves: readonly [number, number];
  readonly color: string;
  readonly rim: string;
  readonly plants: number;
  readonly plant: (context: Context, random: Random) => void;
}

/** A strip of paper with a wavy top edge, placed by its bottom edge. */
function band(
  { height, swell, waves, color, rim, plants, plant }: Band,
  detail = 1,
): TextureSource {
  return drawn({ width: TILE, height, detail, anchor: { x: 0.5, y: 1 } }, (context) => {
    const random = createRandom(height);
    const [slow, quick] = waves.map((count) => (TAU * count) / TILE);
    const crest = (x: number): number =>
      70 +
      swell * (1 + 0.65 * Math.sin(x * slow + height) + 0.35 * Math.sin(x * quick)) -
      height / 2;
    for (let i = 0; i < plants; i++) {
      const x = random.range(50 - TILE / 2, TILE / 2 - 50);
      const scale = random.range(0.6, 1);
      placed(context, { x, y: crest(x) + 3, scale }, () => plant(context, random));
    }
    const xs = Array.from({ length: 105 }, (_, i) => (i - 52) * 16);
    const top = xs.map((x) => ({ x, y: crest(x) }));
    const outline = polygonPath([...top, { x: TILE, y: height }, { x: -TILE, y: height }]);
    glue(context, outline, color, 9);
    within(context, outline, () => {
      strokePath(context, outline, rim, 5);
      context.setLineDash([8, 12]);
      placed(context, { x: 0, y: 16 }, () => strokePath(context, outline, `${rim}80`, 2));
    });
  });
}

function paintMoon(context: Context): void {
  glow(context, 190, '#ffe9c4', 'a0');
  glue(context, ellipsePath(0, 0, 84), '#fff3d91c');
  const face = ellipsePath(0, 0, 64);
  glue(context, face, '#f3dcb4', 4);
  within(context, face, () => glue(context, ellipsePath(-9, -7, 64), palette.cream));
  for (const [x, y, size] of [
    [-24, -38, 9],
    [30, -32, 6],
    [8, -48, 4],
    [24, 42, 6],
  ]) {
    glue(context, ellipsePath(x, y, size), '#f0d9b0');
  }
  for (const x of [-36, 28]) glue(context, ellipsePath(x, 14, 9, 6), '#ffc2b0');
  strokePath(context, 'M-34-4q10 11 20 0M8-4q10 11 20 0M-11 20q8 8 16 0', '#a5738c', 3);
}

function paintClouds(context: Context): void {
  const puff =
    'M-110 0A22 22 0 0 1-84-28 34 34 0 0 1-26-44 42 42 0 0 1 50-34 28 28 0 0 1 92-20 16 16 0 0 1 104 0Z';
  for (const [x, y, scale] of [
    [-560, 50, 1],
    [-440, 72, 0.6],
    [40, -20, 0.75],
    [520, 70, 0.9],
  ]) {
    placed(context, { x, y, scale }, () => glue(context, puff, '#ffd0d8', 5));
  }
}

function paintStarfield(context: Context): void {
  const random = createRandom(5);
  for (let i = 0; i < 70; i++) {
    const spot = { x: random.range(-390, 390), y: random.range(-290, 290) };
    context.globalAlpha = random.range(0.3, 0.9);
    placed(context, { ...spot, scale: random.range(0.5, 1.1) }, () =>
      glue(context, i % 6 ? ellipsePath(0, 0, 1.7) : starPath(4, 8, 2.2), palette.cream),
    );
  }
}

export const sceneryTextures = {
  skies: SKIES.map(sky),
  moon: drawn({ width: 380, height: 380, detail: 1.7 }, paintMoon),
  clouds: drawn({ width: TILE, height: 190 }, paintClouds),
  starfield: drawn({ width: 800, height: 600 }, paintStarfield),
  hills: [
    band({
      height: 350,
      swell: 62,
      waves: [3, 7],
      color: '#c9709a',
      rim: '#f09aa0',
      plants: 0,
      plant: () => {},
    }),
    band({
      height: 255,
      swell: 42,
      waves: [2, 5],
      color: '#985596',
      rim: '#c273a2',
      plants: 26,
      plant: (context, random) =>
        placed(context, { x: 0, y: 0, scale: 0.7 }, () =>
          random.pick([fir, fir, fir, cottage])(context, '#8a4c92'),
        ),
    }),
    band({
      height: 172,
      swell: 28,
      waves: [3, 4],
      color: '#6b4088',
      rim: '#9159a0',
      plants: 20,
      plant: (context, random) => random.pick([fir, oak, oak])(context, '#603a82'),
    }),
  ],
  meadows: MEADOW_COLORS.map((color, i) =>
    band(
      {
        height: 230 + i,
        swell: 12,
        waves: [3, 7],
        color,
        rim: '#4f8f78',
        plants: 36,
        plant: (context, random) =>
          random.pick([
            () => fern(context, color),
            () => tuft(context, '#4f8f78'),
            () => flower(context, random),
            () => flower(context, random),
            () => toadstool(context),
          ])(),
      },
      2,
    ),
  ),
  clumps: [1, 2, 3].map((seed) =>
    drawn({ width: 64, height: 64, detail: 2.6 }, (context) => {
      const random = createRandom(seed);
      placed(context, { x: -9, y: 0 }, () => flower(context, random));
      placed(context, { x: 8, y: 2, scale: 0.8 }, () => flower(context, random));
      placed(context, { x: 0, y: 3 }, () => tuft(context, '#3f7a70'));
    }),
  ),
  foreground: band({
    height: 150,
    swell: 13,
    waves: [4, 9],
    color: palette.night,
    rim: '#3b2566',
    plants: 17,
    plant: (context, random) => fern(context, random.pick(['#2b1b55', palette.night])),
  }),
};
