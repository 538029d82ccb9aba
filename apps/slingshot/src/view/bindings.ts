import { clamp, type ReadonlyWorld, type Vector } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';
import { aimFor, slingOf, withinReach } from '../sim/sling';

/** Radians per second, and shares of a full pull per second. */
const TURN_RATE = 0.55;
const DRAW_RATE = 0.45;
const LEAST_POWER = 0.25;

/** Up and down raise and lower the shot; left pulls further back. */
function moveAim(aim: Vector, direction: Vector, dt: number, world: ReadonlyWorld): Vector {
  const { x, y, radius } = slingOf(world);
  const now = withinReach(world, aim);
  const elevation = Math.atan2(now.y - y, x - now.x) - direction.y * TURN_RATE * dt;
  const power = Math.hypot(now.x - x, now.y - y) / radius - direction.x * DRAW_RATE * dt;
  return aimFor(world, clamp(elevation, 0, Math.PI / 2), clamp(power, LEAST_POWER, 1));
}

export const bindings = defineBindings(actions, {
  aim: {
    label: 'Aim',
    pointer: 'position',
    cursor: {
      keys: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
      stick: 'left',
      move: moveAim,
    },
  },
  pull: { label: 'Pull, and let go', pointer: 'primary', keys: ['Enter'], pad: ['a'] },
  special: { label: 'Split', pointer: 'tap', keys: ['Space'], pad: ['x'] },
  cancel: {
    label: 'Put it back',
    pointer: 'secondary',
    keys: ['Backspace'],
    pad: ['b'],
    onInterrupt: true,
  },
  boulder: {
    label: 'Lindsay-Mode boulder',
    keys: ['KeyL'],
    pad: ['y'],
    optional: true,
    touch: { icon: 'rock', side: 'right', size: 'small' },
  },
});
