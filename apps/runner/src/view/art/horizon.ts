import { createRandom, TAU } from '@playhead/core';
import {
  drawn,
  fillPath,
  fillRadial,
  polygonPath,
  strokePath,
  verticalGradient,
} from '@playhead/render';
import { css, palette } from '../palette';

/** The sky, from overhead to the horizon, to be stretched. */
export const sky = drawn({ width: 4, height: 256 }, (context) => {
  context.fillStyle = verticalGradient(context, -128, 128, [
    [0, css(palette.night)],
    [0.35, '#1d0750'],
    [0.65, '#5a127f'],
    [0.86, '#c8268f'],
    [1, '#ff7a7a'],
  ]);
  context.fillRect(-2, -128, 4, 256);
});

/** How far the sun's middle is above the horizon, where it is cut off. */
const SUN_HEIGHT = 72;

/** The striped sun, in its glow. */
export const sun = drawn(
  { width: 480, height: 480, anchor: { x: 0.5, y: 0.5 + SUN_HEIGHT / 480 } },
  (context) => {
    const radius = 150;
    context.fillStyle = verticalGradient(context, -radius, 110, [
      [0, '#fffba0'],
      [0.4, '#ffc24d'],
      [0.75, '#ff6a70'],
      [1, '#ff2fa0'],
    ]);
    context.arc(0, 0, radius, 0, TAU);
    context.fill();
    for (let i = 0; i < 10; i++) context.clearRect(-radius, -82 + i * 21, 2 * radius, 2 + i * 1.25);
    context.globalCompositeOperation = 'destination-over';
    fillRadial(context, 240, [
      [0.55, css(palette.pink, 0.6)],
      [0.72, css(palette.pink, 0.2)],
      [1, css(palette.pink, 0)],
    ]);
    context.clearRect(-240, SUN_HEIGHT, 480, 240);
  },
);

function drawPeak(
  context: CanvasRenderingContext2D,
  x: number,
  height: number,
  lean: number,
): void {
  const foot = 100;
  const half = height * 1.25;
  const top = [x, foot - height];
  const left = [x - half * 0.45, foot - height * (0.52 + lean * 0.12)];
  const right = [x + half * 0.4, foot - height * (0.58 - lean * 0.12)];
  const ridge = [x + lean * height * 0.2, foot - height * 0.45];
  const [a, b, c, d] = [-1, -0.3, 0.3, 1].map((along) => [x + along * half, foot]);
  const facets = [
    ['#5b1a92', top, left, ridge],
    ['#47127c', left, a, b],
    ['#380e6b', left, b, ridge],
    ['#2a0a58', ridge, b, c],
    ['#1c0745', top, ridge, right],
    ['#200850', ridge, c, right],
    ['#150538', right, c, d],
  ] as const;
  for (const [color, ...corners] of facets) {
    const facet = polygonPath(corners);
    fillPath(context, facet, color);
    strokePath(context, facet, css(palette.violet, 0.55), 0.8);
  }
  const crest = polygonPath([a, left, top, right], { isClosed: false });
  strokePath(context, crest, css(palette.pink, 0.95), 1.5);
}

/** Sinks the foot of what has been drawn into the haze. */
function mist(context: CanvasRenderingContext2D, top: number, foot: number): void {
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = verticalGradient(context, top, foot, [
    [0, css(palette.haze, 0)],
    [1, css(palette.haze, 0.95)],
  ]);
  context.fillRect(-1000, top, 2000, foot - top + 1);
}

/** A range that rises to the right, away from the sun. */
export const mountains = [3, 8].map((seed) =>
  drawn({ width: 1000, height: 200 }, (context) => {
    const random = createRandom(seed);

    const peaks = [
      [270, 180],
      [-20, 165],
      [130, 125],
      [-190, 112],
      [370, 100],
      [-310, 72],
      [-90, 70],
      [-410, 42],
    ];
    for (const [x, height] of peaks) {
      drawPeak(
        context,
        x + random.range(-20, 20),
        height * random.range(0.82, 1),
        random.range(-1, 1),
      );
    }
    mist(context, 35, 100);
  }),
);

/** The city that the road never reaches. */
export const skyline = drawn({ width: 560, height: 130 }, (context) => {
  const random = createRandom(5);
  for (const [color, tallest] of [
    ['#6a1478', 88],
    ['#1b0642', 66],
  ] as const) {
    for (let x = -270; x < 250; ) {
      const width = random.integer(11, 24);
      const height = tallest * random.range(0.35, 1) * (1 - Math.abs(x) / 340);
      const top = 65 - height;
      context.fillStyle = color;
      context.fillRect(x, top, width, height);
      if (random.chance(0.5)) context.fillRect(x + 3, top - 5, width - 6, 6);
      if (random.chance(0.3)) context.fillRect(x + width / 2 - 0.6, top - 18, 1.2, 18);
      for (let y = top + 4; y < 62 && tallest < 80; y += 4.5) {
        for (let across = 2.5; across < width - 3; across += 4) {
          context.fillStyle = css(random.pick([palette.cyan, palette.gold, palette.pink]), 0.9);
          if (random.chance(0.3)) context.fillRect(x + across, y, 1.8, 1.8);
        }
      }
      x += width + random.integer(-1, 3);
    }
  }
  mist(context, 42, 65);
});
