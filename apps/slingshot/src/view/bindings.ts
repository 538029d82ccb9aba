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
    label: { en: 'Aim', es: 'Apuntar' },
    pointer: 'position',
    cursor: {
      keys: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
      stick: 'left',
      move: moveAim,
    },
  },
  pull: {
    label: { en: 'Pull, and let go', es: 'Tirar y soltar' },
    pointer: 'primary',
    keys: ['Enter'],
    pad: ['a'],
  },
  special: { label: { en: 'Split', es: 'Dividir' }, pointer: 'tap', keys: ['Space'], pad: ['x'] },
  cancel: {
    label: { en: 'Put it back', es: 'Devolverla' },
    pointer: 'secondary',
    keys: ['Backspace'],
    pad: ['b'],
    onInterrupt: true,
  },
  boulder: {
    label: { en: 'Lindsay-Mode boulder', es: 'Roca del modo Lindsay' },
    keys: ['KeyL'],
    pad: ['y'],
    optional: true,
    touch: { icon: 'rock', side: 'right', size: 'small' },
  },
});
