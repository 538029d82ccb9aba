import { clamp, createRandom, lerp } from '@playhead/core';
import type { Size } from '@playhead/render';

/** World units to a pixel of the gas. It is soft enough to be computed small, and stretched. */
const COARSENESS = 3;
/** The side of the lattice of noise: a power of two, so that a mask wraps it. */
const SIDE = 64;

type Color = readonly [red: number, green: number, blue: number];

/** One sky's clouds. */
export interface Gas {
  /** They cross the sky along this line. */
  readonly band: { readonly slope: number; readonly y: number; readonly width: number };
  /** Which part of the noise they are cut from. */
  readonly shift: number;
  /** Five shades for each side of the sky, from empty space to the densest gas. Keep them dark. */
  readonly left: readonly Color[];
  readonly right: readonly Color[];
}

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
function densityAt({ band, shift }: Gas, x: number, y: number): number {
  const swirl = billow(x / 300 + 9 + shift, y / 300, 3);
  const cloud = billow(x / 240 + shift + 1.6 * swirl, y / 240 - 1.6 * swirl, 5);
  const dust = billow(x / 190 + 30 + shift - swirl, y / 150 + 2 * swirl, 5);
  const away = (y - band.y - band.slope * x + 420 * (swirl - 0.45)) / band.width;
  const lit = (0.2 + Math.exp(-away * away)) * (1.6 * cloud - 0.2);
  return clamp(lit * (1 - 0.68 * smooth(clamp((dust - 0.47) * 6, 0, 1))), 0, 0.999);
}

function computeGas(gas: Gas, { width, height }: Size): OffscreenCanvas {
  const image = new ImageData(Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS));
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const x = (pixel % image.width) * COARSENESS - width / 2;
    const y = Math.floor(pixel / image.width) * COARSENESS - height / 2;
    const level = densityAt(gas, x, y) * (gas.right.length - 1);
    const step = Math.floor(level);
    const leftness = smooth(clamp(0.2 - x / 620, 0, 1));
    for (let channel = 0; channel < 3; channel++) {
      const right = lerp(gas.right[step][channel], gas.right[step + 1][channel], level - step);
      const left = lerp(gas.left[step][channel], gas.left[step + 1][channel], level - step);
      image.data[4 * pixel + channel] = lerp(right, left, leftness);
    }
    image.data[4 * pixel + 3] = 255;
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** Makes a painter of a nebula of this size. It computes the gas once, however often it paints. */
export function gasPainter(gas: Gas, size: Size): (context: CanvasRenderingContext2D) => void {
  let picture: OffscreenCanvas | undefined;
  return (context) => {
    picture ??= computeGas(gas, size);
    context.drawImage(picture, -size.width / 2, -size.height / 2, size.width, size.height);
  };
}
