import { createRandom } from '@playhead/core';
import { ellipsePath, fillPath, type Paint } from '@playhead/render';
import type { Texture } from 'pixi.js';
import { type Gas, gasPainter } from './gas';
import { paintAurora, paintBlackHole, paintIceMoon, paintRedSun } from './landmarks';
import { paintPlanet } from './planet';

/** Larger than the arena, so that a shake never shows its edge. */
export const SKY = { width: 1340, height: 780 };

/** The colours of the faintest stars. */
const DUST = ['#ffffff70', '#a9ccff50', '#ffd9f040'];

export interface Sky {
  readonly gas: Gas;
  /** Painted over the gas, and behind the body. */
  readonly veil?: Paint;
  readonly body: {
    readonly x: number;
    readonly y: number;
    readonly radius: number;
    paint(context: CanvasRenderingContext2D, radius: number): void;
  };
}

/** By sector. Each avoids the colours of the rocks that fly before it. */
// biome-ignore format: a ramp of colours reads best on one line
export const SKIES: readonly Sky[] = [
  {
    gas: {
      band: { slope: -0.45, y: -70, width: 250 },
      shift: 0,
      left: [[4, 6, 20], [7, 10, 38], [13, 17, 64], [22, 28, 92], [36, 46, 124]],
      right: [[4, 6, 20], [6, 12, 40], [7, 26, 72], [9, 48, 102], [18, 82, 132]],
    },
    body: { x: 440, y: 250, radius: 190, paint: paintPlanet },
  },
  {
    gas: {
      band: { slope: 0.2, y: 60, width: 300 },
      shift: 17,
      left: [[2, 9, 14], [3, 17, 24], [4, 30, 38], [6, 46, 52], [12, 68, 70]],
      right: [[2, 8, 16], [3, 15, 28], [5, 26, 44], [8, 42, 62], [14, 62, 80]],
    },
    veil: paintAurora,
    body: { x: -330, y: 480, radius: 380, paint: paintIceMoon },
  },
  {
    gas: {
      band: { slope: 0.4, y: 30, width: 330 },
      shift: 31,
      left: [[12, 3, 6], [28, 6, 8], [54, 12, 10], [84, 24, 12], [120, 46, 16]],
      right: [[9, 3, 8], [20, 5, 13], [40, 9, 20], [66, 16, 24], [98, 30, 26]],
    },
    body: { x: -520, y: -290, radius: 320, paint: paintRedSun },
  },
  {
    gas: {
      band: { slope: 0.27, y: -150, width: 200 },
      shift: 46,
      left: [[2, 1, 6], [7, 3, 16], [17, 6, 34], [32, 10, 54], [54, 18, 76]],
      right: [[2, 1, 6], [6, 4, 18], [14, 8, 40], [26, 14, 66], [44, 24, 96]],
    },
    body: { x: 300, y: -130, radius: 112, paint: paintBlackHole },
  },
];

/** Paints all of a sky that stands still, for one texture, so that its detail costs a frame nothing. */
export function paintSky({ gas, veil, body }: Sky): Paint {
  const paintGas = gasPainter(gas, SKY);
  return (context) => {
    paintGas(context);
    const random = createRandom(11 + gas.shift);
    for (const color of DUST) {
      context.fillStyle = color;
      for (let i = 0; i < 230; i++) {
        const x = random.range(-SKY.width, SKY.width) / 2;
        const y = random.range(-SKY.height, SKY.height) / 2;
        const side = random.range(0.7, 1.6);
        context.fillRect(x, y, side, side);
      }
    }
    veil?.(context);
    context.translate(body.x, body.y);
    body.paint(context, body.radius);
  };
}

/** Cuts the body out of a painted sky, to hide the stars that drift behind it. */
export function paintCover({ body }: Sky, { source }: Texture): Paint {
  return (context) => {
    fillPath(context, ellipsePath(0, 0, body.radius - 2), '#000');
    context.globalCompositeOperation = 'source-atop';
    context.imageSmoothingQuality = 'low';
    const [left, top] = [-SKY.width / 2 - body.x, -SKY.height / 2 - body.y];
    context.drawImage(source.resource, left, top, SKY.width, SKY.height);
  };
}
