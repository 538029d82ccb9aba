import { clamp, createRandom, lerp } from '@playhead/core';
import type { Size } from '@playhead/render';

/** World units to a pixel of the gas. It is soft enough to be computed small, and stretched. */
const COARSENESS = 5;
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
/** Each row ends with its first value again, and the last row repeats the first. */
const STRIDE = SIDE + 1;
const lattice = new Float32Array(STRIDE * STRIDE);
for (let row = 0; row < SIDE * STRIDE; row += STRIDE) {
  for (let column = 0; column < SIDE; column++) lattice[row + column] = random.range(0, 1);
  lattice[row + SIDE] = lattice[row];
}
lattice.copyWithin(SIDE * STRIDE, 0, STRIDE);

function smooth(share: number): number {
  return share * share * (3 - 2 * share);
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
    const at = (row & (SIDE - 1)) * STRIDE + (column & (SIDE - 1));
    const above = lattice[at] + (lattice[at + 1] - lattice[at]) * across;
    const below = lattice[at + STRIDE] + (lattice[at + STRIDE + 1] - lattice[at + STRIDE]) * across;
    sum += (above + (below - above) * smooth(y - row)) / (2 * scale);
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

function computeRow(gas: Gas, pixels: Uint8ClampedArray, fromX: number, y: number): void {
  for (let at = 0, x = fromX; at < pixels.length; at += 4, x += COARSENESS) {
    const level = densityAt(gas, x, y) * (gas.right.length - 1);
    const step = Math.floor(level);
    const leftness = smooth(clamp(0.2 - x / 620, 0, 1));
    for (let channel = 0; channel < 3; channel++) {
      const right = lerp(gas.right[step][channel], gas.right[step + 1][channel], level - step);
      const left = lerp(gas.left[step][channel], gas.left[step + 1][channel], level - step);
      pixels[at + channel] = lerp(right, left, leftness);
    }
    pixels[at + 3] = 255;
  }
}

function computeGas(gas: Gas, { width, height }: Size): OffscreenCanvas {
  const image = new ImageData(Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS));
  for (let row = 0; row < image.height; row++) {
    const pixels = image.data.subarray(4 * row * image.width, 4 * (row + 1) * image.width);
    computeRow(gas, pixels, -width / 2, row * COARSENESS - height / 2);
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
    context.imageSmoothingQuality = 'low';
    context.drawImage(picture, -size.width / 2, -size.height / 2, size.width, size.height);
  };
}
