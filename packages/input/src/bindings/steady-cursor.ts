import { clamp, type Vector } from '@playhead/core';
import type { CursorBinding } from './bindings';

/** How far a {@link steadyCursor} may go from the origin, each way. Leave one out to keep to a line. */
export type CursorReach = Readonly<Partial<Vector>>;

const KEYS = {
  x: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] },
  y: { up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] },
};
const PAD = {
  x: { left: ['left'], right: ['right'] },
  y: { up: ['up'], down: ['down'] },
} as const;

/** A `cursor` that the arrows, WASD, the left stick and the d-pad move at `speed` units a second. */
export function steadyCursor(speed: number, { x = 0, y = 0 }: CursorReach): CursorBinding {
  return {
    keys: { ...(x > 0 && KEYS.x), ...(y > 0 && KEYS.y) },
    pad: { ...(x > 0 && PAD.x), ...(y > 0 && PAD.y) },
    stick: 'left',
    move: (at, direction, dt) => ({
      x: clamp(at.x + direction.x * speed * dt, -x, x),
      y: clamp(at.y + direction.y * speed * dt, -y, y),
    }),
  };
}
