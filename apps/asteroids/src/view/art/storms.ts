import { TAU } from '@playhead/core';
import {
  drawn,
  ellipsePath,
  fillPath,
  fillRadial,
  polygonPath,
  strokePath,
  verticalGradient,
} from '@playhead/render';
import { palette } from '../palette';
import { glow, neon } from './neon';

/** The radius at which round warnings and the vortex are drawn. */
export const ROUND = 128;

/** A strip that is about to be deadly. It is stretched to fit. */
export const lane = drawn({ width: 8, height: 64 }, (context) => {
  const red = palette.danger;
  const stops = [
    [0, red],
    [0.035, red],
    [0.05, `${red}60`],
    [0.5, `${red}20`],
    [0.95, `${red}60`],
    [0.965, red],
    [1, red],
  ] as const;
  fillPath(context, 'M-4-32h8v64h-8z', verticalGradient(context, -32, 32, stops));
});

/** A flare's fire, which is stretched likewise. */
export const wall = drawn({ width: 8, height: 128 }, (context) => {
  const stops = [
    [0, '#ff3a1400'],
    [0.14, '#ff5a1fd0'],
    [0.32, '#ffb03a'],
    [0.5, '#fff6d8'],
    [0.68, '#ffb03a'],
    [0.86, '#ff5a1fd0'],
    [1, '#ff3a1400'],
  ] as const;
  fillPath(context, 'M-4-64h8v128h-8z', verticalGradient(context, -64, 64, stops));
});

/** White, and tinted where it is used. */
export const chevron = drawn({ width: 40, height: 48 }, (context) => {
  neon(context, new Path2D('M-6-11L6 0-6 11'), '#ffffff', 3);
});

export const streak = drawn({ width: 96, height: 6 }, (context) => {
  const tail = context.createLinearGradient(-48, 0, 48, 0);
  tail.addColorStop(0, '#ffffff00');
  tail.addColorStop(1, '#ffffff');
  fillPath(context, 'M-48 0L44-2a2 2 0 0 1 0 4z', tail);
});

export const dangerRing = drawn({ width: 2 * ROUND + 8, height: 2 * ROUND + 8 }, (context) => {
  fillRadial(context, ROUND, [
    [0.5, `${palette.danger}10`],
    [1, `${palette.danger}58`],
  ]);
  context.setLineDash([14, (TAU * ROUND) / 32 - 14]);
  strokePath(context, ellipsePath(0, 0, ROUND), '#ff9a7a', 3);
});

export const comet = drawn(
  { width: 220, height: 80, anchor: { x: 180 / 220, y: 0.5 } },
  (context) => {
    const tail = context.createLinearGradient(-110, 0, 70, 0);
    tail.addColorStop(0, '#ff4d5e00');
    tail.addColorStop(0.6, '#ff7a3a90');
    tail.addColorStop(1, palette.comet);
    fillPath(context, 'M70-18L-70-16 0-7-110 0 0 7-70 16 70 18z', tail);
    glow(context, [70, 0], 40, '#ffb454');
    const head = new Path2D('M86 0L80-12 67-15 56-6 57 8 68 15 81 11z');
    fillPath(context, head, '#fff1d0');
    neon(context, head, palette.comet);
  },
);

export const vortex = drawn({ width: 2 * ROUND, height: 2 * ROUND, detail: 1.5 }, (context) => {
  glow(context, [0, 0], ROUND, palette.well, 0.8);
  const fade = context.createRadialGradient(0, 0, 20, 0, 0, ROUND);
  fade.addColorStop(0, '#ffffff');
  fade.addColorStop(0.3, `${palette.well}c0`);
  fade.addColorStop(1, `${palette.well}00`);
  for (let arm = 0; arm < 9; arm++) {
    const points = Array.from({ length: 30 }, (_, i) => {
      const [angle, radius] = [(TAU * arm) / 9 - 0.11 * i, 24 * 1.059 ** i];
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
    strokePath(context, polygonPath(points, { isClosed: false }), fade, arm % 3 === 0 ? 4 : 1.5);
  }
  neon(context, ellipsePath(0, 0, 26), palette.danger, 4);
  fillPath(context, ellipsePath(0, 0, 24), '#000');
});
