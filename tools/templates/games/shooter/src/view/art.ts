import { createRandom, TAU } from '@playhead/core';
import { drawn, type StageOf } from '@playhead/render';

/** One for each row of the swarm. */
export const COLORS = ['#ff6bb5', '#b98bff', '#6bffb8', '#ffd166', '#ff8f6b'];

/** Draws an SVG path as a lit tube. */
function neon(context: CanvasRenderingContext2D, outline: string, color: string): void {
  const path = new Path2D(outline);
  context.fillStyle = '#141238';
  context.fill(path);
  context.lineJoin = 'round';
  context.strokeStyle = color;
  for (const width of [14, 10, 6, 2.5]) {
    context.lineWidth = width;
    context.globalAlpha = width > 3 ? 0.1 : 1;
    context.stroke(path);
  }
}

function glow(context: CanvasRenderingContext2D, radius: number, color: string): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, color);
  light.addColorStop(1, `${color}00`);
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

const BODIES = [
  'M0-15 12-10 25-18 22 4 12 8 8 19 0 10-8 19-12 8-22 4-25-18-12-10Z',
  'M-21 6C-21-24 21-24 21 6L16 18 9 8 0 18-9 8-16 18Z',
  'M0-19 14-9 26 6 14 5 8 14H-8L-14 5-26 6-14-9Z',
];

export const art = {
  textures: {
    ship: drawn({ width: 72, height: 76 }, (context) => {
      neon(context, 'M0-28 9-4 26 11V22L9 15H-9L-26 22V11L-9-4ZM0-11 4 4H-4Z', '#6ee7ff');
    }),
    aliens: COLORS.map((color, row) =>
      drawn({ width: 68, height: 56 }, (context) => {
        neon(context, BODIES[row % BODIES.length], color);
        context.fillStyle = '#fff';
        context.fill(new Path2D('M-12-7-3-2-9 2ZM12-7 3-2 9 2Z'));
      }),
    ),
    bolt: drawn({ width: 18, height: 42 }, (context) => neon(context, 'M0-13V13Z', '#c8f7ff')),
    bomb: drawn({ width: 32, height: 36 }, (context) =>
      neon(context, 'M0-9 7 0 0 9-7 0Z', '#ff5252'),
    ),
    spark: drawn({ width: 16, height: 16 }, (context) => glow(context, 8, '#ffffff')),
    nebula: drawn({ width: 1400, height: 1400 }, (context) => glow(context, 700, '#2d1b69')),
    stars: [1, 1.8].map((radius, seed) =>
      drawn({ width: 640, height: 640 }, (context) => {
        const random = createRandom(seed);
        for (let i = 0; i < 70 / radius; i++) {
          context.fillStyle = random.pick(['#ffffffb0', '#9db4ff90', '#ffc9ec70']);
          context.beginPath();
          context.arc(random.range(-316, 316), random.range(-316, 316), radius, 0, TAU);
          context.fill();
        }
      }),
    ),
  },
  layers: ['sky', 'actors', 'effects'],
} as const;

export type Stage = StageOf<typeof art>;
