import { clamp } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

/** World units per second. */
const AIM_SPEED = 300;

export const bindings = defineBindings(actions, {
  aim: {
    label: 'Aim',
    pointer: 'position',
    cursor: {
      keys: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
      stick: 'left',
      move: (point, direction, dt) => ({
        x: clamp(point.x + direction.x * AIM_SPEED * dt, -400, 400),
        y: clamp(point.y + direction.y * AIM_SPEED * dt, -300, 300),
      }),
    },
  },
  fire: { label: 'Fire', pointer: 'primary', keys: ['Space'], pad: ['a'] },
});
