import { createRandom, TAU } from '@playhead/core';
import { drawn, type StageOf } from '@playhead/render';

/** One for each row of the pyramid. */
export const COLORS = ['#5ec8e5', '#6fdc9c', '#ffd35e', '#ff9f5e', '#ff6f83'];
const INK = '#2c2350';

function fill(context: CanvasRenderingContext2D, color: string, path: string): void {
  context.fillStyle = color;
  context.fill(new Path2D(path));
}

function disc(
  context: CanvasRenderingContext2D,
  color: string,
  x: number,
  y: number,
  r: number,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, r, 0, TAU);
  context.fill();
}

export const art = {
  textures: {
    blocks: COLORS.map((color) =>
      drawn({ width: 44, height: 44 }, (context) => {
        fill(
          context,
          color,
          'M-17-22H17Q22-22 22-17V17Q22 22 17 22H-17Q-22 22-22 17V-17Q-22-22-17-22',
        );
        fill(context, '#ffffff50', 'M-17-19H17L14-15H-14Z');
        fill(context, `${INK}30`, 'M-22 16H22Q22 22 17 22H-17Q-22 22-22 16');
        fill(context, INK, 'M-5 4H5Q0 12-5 4');
        for (const x of [-8, 8]) disc(context, INK, x, -3, 2.6);
      }),
    ),
    ball: drawn({ width: 32, height: 32 }, (context) => {
      disc(context, INK, 0, 0, 16);
      disc(context, '#8c82c8', -5, -6, 4);
    }),
    island: drawn({ width: 250, height: 260 }, (context) => {
      fill(context, '#6a4a85', 'M-120 0H120L96 52 62 66 24 126-14 90-48 98-78 48-104 40Z');
      fill(context, '#51396f', 'M20 0H120L96 52 62 66 24 126 36 56Z');
      fill(
        context,
        '#3fa47c',
        'M-125-8H125V10Q100 30 75 12 50 30 25 12 0 30-25 12-50 30-75 12-100 30-125 10Z',
      );
      fill(context, '#7ce0a0', 'M-121-15H121L125-6H-125Z');
    }),
    barrel: drawn({ width: 132, height: 48 }, (context) => {
      fill(context, INK, 'M-12-22 54-17V17L-12 22C-42 22-42-22-12-22');
      fill(context, '#6b5fb5', 'M-12-16 52-12V-7L-12-9Z');
      fill(context, '#ffc15e', 'M52-21H64V21H52Z');
    }),
    wheel: drawn({ width: 48, height: 48 }, (context) => {
      disc(context, '#8a4b3c', 0, 0, 23);
      disc(context, '#e09a5b', 0, 0, 17);
      disc(context, INK, 0, 0, 6);
    }),
    dot: drawn({ width: 10, height: 10 }, (context) => disc(context, '#fff', 0, 0, 5)),
    sun: drawn({ width: 420, height: 420 }, (context) => {
      for (const radius of [210, 160, 115]) disc(context, '#ffe9b818', 0, 0, radius);
      disc(context, '#ffe9b8', 0, 0, 75);
    }),
    sky: drawn({ width: 8, height: 256 }, (context) => {
      const dusk = context.createLinearGradient(0, -128, 0, 128);
      dusk.addColorStop(0, '#3b3585');
      dusk.addColorStop(0.5, '#b565a7');
      dusk.addColorStop(0.85, '#ffb08a');
      context.fillStyle = dusk;
      context.fillRect(-4, -128, 8, 256);
    }),
    clouds: ['#f5b3b4', '#ffe3d6'].map((color, seed) =>
      drawn({ width: 600, height: 900, anchor: { x: 0.5, y: 0.1 } }, (context) => {
        const random = createRandom(seed);
        context.translate(0, -360);
        fill(context, color, 'M-301 0H301V820H-301Z');
        for (let x = -300; x <= 300; x += 75) {
          disc(context, color, x, 10, Math.abs(x) === 300 ? 55 : random.range(40, 70));
        }
      }),
    ),
  },
  layers: ['sky', 'actors', 'clouds', 'effects'],
} as const;

export type Stage = StageOf<typeof art>;
