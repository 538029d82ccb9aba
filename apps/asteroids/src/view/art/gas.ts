import { clamp, createRandom, lerp } from '@playhead/core';
import type { Size } from '@playhead/render';

/** World units to a pixel of the gas. It is soft enough to be computed small, and stretched. */
const COARSENESS = 3;
/** The side of the lattice of noise: a power of two, so that a mask wraps it. */
const SIDE = 64;
/** The band of gas crosses the sky along this line. */
const BAND = { slope: -0.45, y: -70, width: 250 };

type Color = readonly [red: number, green: number, blue: number];

/** From empty space to the densest gas. All are much darker than any outline. */
const COOL: readonly Color[] = [
  [5, 8, 24],
  [7, 14, 48],
  [8, 30, 86],
  [10, 58, 122],
  [24, 104, 158],
];
const WARM: readonly Color[] = [
  [5, 8, 24],
  [15, 11, 50],
  [36, 15, 84],
  [72, 20, 108],
  [128, 34, 122],
];

const random = createRandom(7, 'gas');
const lattice = Float32Array.from({ length: SIDE * SIDE }, () => random.range(0, 1));

function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

function corner(column: number, row: number): number {
  return lattice[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))];
}

/** Billows of every size down to `octaves` halvings, from 0 to 1. */
function billow(x: number, y: number, octaves: number): number {
  let sum = 0;
  for (let scale = 1; scale < 1 << octaves; scale *= 2) {
    // Each octave is turned, which hides the lattice's rows.
    const turned = 1.6 * x + 1.2 * y;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = smooth(x - column);
    const above = lerp(corner(column, row), corner(column + 1, row), across);
    const below = lerp(corner(column, row + 1), corner(column + 1, row + 1), across);
    sum += lerp(above, below, smooth(y - row)) / (2 * scale);
    y = 1.6 * y - 1.2 * x;
    x = turned;
  }
  return sum;
}

/** How thick the gas is at a place, from 0 to 1: swirled clouds, with lanes of dust before them. */
function densityAt(x: number, y: number): number {
  const swirl = billow(x / 300 + 9, y / 300, 3);
  const cloud = billow(x / 240 + 1.6 * swirl, y / 240 - 1.6 * swirl, 5);
  const dust = billow(x / 190 + 30 - swirl, y / 150 + 2 * swirl, 5);
  const away = (y - BAND.y - BAND.slope * x + 420 * (swirl - 0.45)) / BAND.width;
  const lit = (0.2 + Math.exp(-away * away)) * (1.6 * cloud - 0.2);
  return clamp(lit * (1 - 0.68 * smooth(clamp((dust - 0.47) * 6, 0, 1))), 0, 0.999);
}

function computeGas({ width, height }: Size): OffscreenCanvas {
  const image = new ImageData(Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS));
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const x = (pixel % image.width) * COARSENESS - width / 2;
    const y = Math.floor(pixel / image.width) * COARSENESS - height / 2;
    const level = densityAt(x, y) * (COOL.length - 1);
    const step = Math.floor(level);
    const warmth = smooth(clamp(0.2 - x / 620, 0, 1));
    for (let channel = 0; channel < 3; channel++) {
      const cool = lerp(COOL[step][channel], COOL[step + 1][channel], level - step);
      const warm = lerp(WARM[step][channel], WARM[step + 1][channel], level - step);
      image.data[4 * pixel + channel] = lerp(cool, warm, warmth);
    }
    image.data[4 * pixel + 3] = 255;
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** Makes a painter of a nebula of this size. It computes the gas once, however often it paints. */
export function gasPainter(size: Size): (context: CanvasRenderingContext2D) => void {
  let gas: OffscreenCanvas | undefined;
  return (context) => {
    gas ??= computeGas(size);
    context.drawImage(gas, -size.width / 2, -size.height / 2, size.width, size.height);
  };
}
