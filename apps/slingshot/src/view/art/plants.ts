import type { Random } from '@playhead/core';
import { ellipsePath, starPath, strokePath } from '@playhead/render';
import { type Context, glue, placed } from './paper';

// Each stands on the origin.

export function fir(context: Context, color: string): void {
  glue(context, 'M0-70 13-44H7L19-22H11L24-2H3V8H-3V-2H-24L-11-22H-19L-7-44H-13Z', color, 2);
}

export function oak(context: Context, color: string): void {
  const crown = 'M-3 8V-16C-30-14-32-40-17-45-16-66 16-66 17-45 32-40 30-14 3-16V8Z';
  glue(context, crown, color, 2);
}

export function cottage(context: Context, color: string): void {
  glue(context, 'M-17 12V-18H-22L0-38 8-31V-38H14V-25L22-18H17V12Z', color, 2);
  glue(context, 'M-10-14h7v8h-7ZM3-14h7v8H3Z', '#ffd98a');
}

export function tuft(context: Context, color: string): void {
  glue(context, 'M-8 2-11-10-4-3-1-16 3-3 10-11 8 2Z', color);
}

export function flower(context: Context, random: Random): void {
  const height = random.range(11, 19);
  strokePath(context, `M0 2q-3-${height / 2} 1-${height}`, '#5f9a62', 1.6);
  placed(context, { x: 1, y: -height }, () => {
    const color = random.pick(['#fff3d9', '#ffb3d1', '#d9c2ff']);
    glue(context, starPath(5, 4, 2), color);
    strokePath(context, starPath(5, 4, 2), color, 2);
    glue(context, ellipsePath(0, 0, 1.7), '#f5a623');
  });
}

export function toadstool(context: Context): void {
  glue(context, 'M-3 2-2-9H2L3 2Z', '#f7e3c5');
  glue(context, 'M-10-8A10 10 0 0 1 10-8Z', '#ef6a5e', 1);
  for (const x of [-4, 3]) glue(context, ellipsePath(x, x / 4 - 12.5, 1.6), '#fff3d9');
}

export function fern(context: Context, color: string): void {
  for (const angle of [-1, -0.5, 0, 0.45, 0.95]) {
    placed(context, { x: 0, y: 4, angle, scale: 1 - Math.abs(angle) / 4 }, () =>
      glue(context, 'M0 0Q-13-30 0-56 13-30 0 0', color, 2),
    );
  }
}

/** As tall as a tree, with spots that glow. */
export function giantToadstool(context: Context, stem: string, cap: string): void {
  glue(context, 'M-7 8Q-2-20-5-42H5Q3-20 8 8Z', stem, 2);
  glue(context, 'M-32-38Q-26-68 0-68 26-68 32-38 0-30-32-38', cap, 2);
  for (const [x, y, size] of [
    [-17, -47, 4],
    [1, -57, 5],
    [17, -46, 3.4],
  ]) {
    glue(context, ellipsePath(x, y, size, size * 0.75), '#ffe3f4b0');
  }
}

export function snowyFir(context: Context, color: string, snow: string): void {
  fir(context, color);
  glue(
    context,
    'M0-70 9-52 2-55-2-50-9-52ZM7-44 14-31 4-35-3-30-14-31-7-44ZM11-22 18-11 5-15-6-10-18-11-11-22Z',
    snow,
  );
}

export function drift(context: Context): void {
  glue(context, 'M-15 2Q-9-9-1-5 7-11 15 2Z', '#dde8fc');
}

export function crystals(context: Context): void {
  glue(context, 'M-9 2-11-9-6-13-2 2ZM4 2 8-11 12-7 9 2Z', '#a9b8f0');
  glue(context, 'M-4 2-4-14 0-20 4-14 4 2Z', '#dfe8ff');
}

export function snowman(context: Context): void {
  for (const [y, size] of [
    [-5, 8],
    [-16, 5.5],
  ]) {
    glue(context, ellipsePath(0, y, size), '#fff', 1);
  }
  strokePath(context, 'M-4-11h8l1 5', '#ef6a5e', 2.4);
  strokePath(context, 'M-2-17v0M2-17v0', '#2a1540', 1.6);
}

export function cactus(context: Context, color: string): void {
  strokePath(context, 'M0 8V-58', color, 12);
  strokePath(context, 'M0-20H-12q-5 0-5-6V-40M0-30H12q5 0 5-6V-48', color, 8);
}

export function pricklyPear(context: Context): void {
  glue(context, ellipsePath(0, -5, 5.5, 7.5), '#4f8a68', 1);
  glue(context, ellipsePath(6, -13, 3.6, 5), '#62a078', 1);
  glue(context, ellipsePath(-2, -13, 2.4), '#ff7bac');
}
