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
