import type { Vector } from '@playhead/core';
import type { Container } from 'pixi.js';
import type { Stage } from '../stage/stage';

/** Moves a view from its entity's place by an offset, and keeps both upright on the screen. */
export function pin({ camera }: Stage, view: Container, { x = 0, y = 0 }: Partial<Vector>): void {
  const { angle } = camera;
  view.x += x * Math.cos(angle) - y * Math.sin(angle);
  view.y += x * Math.sin(angle) + y * Math.cos(angle);
  view.rotation = angle;
}
