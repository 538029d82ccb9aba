import { TAU } from '@playhead/core';
import { verticalGradient } from '@playhead/render';
import type { Look } from '../missions/looks';
import { css } from '../palette';

/** The radius that the sphere is painted at, before scaling. */
export const DRAWN_RADIUS = 63;

/** Paints a look's shell, in which the sky and the ground are mirrored. */
export function paintShell(context: CanvasRenderingContext2D, { shell }: Look): void {
  const stops = [0, 0.16, 0.45, 0.72, 1].map((share, i) => [share, css(shell[i])] as const);
  context.fillStyle = verticalGradient(context, -DRAWN_RADIUS, DRAWN_RADIUS, stops);
  context.arc(0, 0, DRAWN_RADIUS, 0, TAU);
  context.fill();
}
