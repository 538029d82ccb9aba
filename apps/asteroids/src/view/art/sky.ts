import { createRandom } from '@playhead/core';
import { drawn, ellipsePath, fillPath, starPath, type TextureSource } from '@playhead/render';
import { gasPainter } from './gas';
import { glow } from './neon';
import { PLANET, paintPlanet } from './planet';

/** Larger than the arena, so that a shake never shows its edge. */
const SKY = { width: 1340, height: 780 };
/** The stars that are bright enough to flare: where each is, and how far its rays reach. */
const BEACONS = [
  [215, -205, 46],
  [-430, 130, 30],
  [-250, -255, 18],
  [520, -110, 16],
  [-60, 265, 13],
];

const paintGas = gasPainter(SKY);

function paintBeacon(context: CanvasRenderingContext2D, x: number, y: number, reach: number): void {
  context.save();
  context.translate(x, y);
  glow(context, [0, 0], 1.6 * reach, '#a9ccff', 0.4);
  fillPath(context, starPath(4, reach, 0.045 * reach), '#dff2ffa0');
  glow(context, [0, 0], 0.22 * reach, '#ffffff');
  context.restore();
}

/** All of the sky that stands still, in one texture, so that its detail costs a frame nothing. */
export const nebula = drawn(SKY, (context) => {
  paintGas(context);
  const random = createRandom(11);
  for (let i = 0; i < 700; i++) {
    const [x, y] = [SKY.width, SKY.height].map((side) => random.range(-side, side) / 2);
    const color = random.pick(['#ffffff70', '#a9ccff50', '#ffd9f040']);
    fillPath(context, ellipsePath(x, y, random.range(0.4, 0.9)), color);
  }
  for (const [x, y, reach] of BEACONS) paintBeacon(context, x, y, reach);
  paintPlanet(context, PLANET);
});

function stars(seed: number, side: number, count: number, radius: number): TextureSource {
  return drawn({ width: side, height: side }, (context) => {
    const random = createRandom(seed);
    const limit = side / 2 - 5 * radius;
    for (let i = 0; i < count; i++) {
      const [x, y] = [random.range(-limit, limit), random.range(-limit, limit)];
      const color = random.pick(['#ffffff', '#a9ccff', '#ffd9f0']);
      const size = radius * random.range(0.6, 1);
      glow(context, [x, y], 4.5 * size, color, 0.3);
      glow(context, [x, y], 1.6 * size, color, random.range(0.6, 1));
    }
  });
}

/** From the furthest layer to the nearest. Their sides differ, so that no pattern repeats. */
export const starLayers = [stars(1, 430, 44, 1), stars(2, 570, 18, 1.5), stars(3, 710, 8, 2.3)];
