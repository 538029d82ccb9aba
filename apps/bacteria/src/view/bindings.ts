import { clamp, polar, type ReadonlyWorld, shortestWay, type Vector } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';
import { colonyAt } from '../sim/colonies';
import { DISH_RADIUS } from '../sim/tuning';

/** Keys and sticks keep the pipette on this circle, over the colonies. */
const TRACK_RADIUS = DISH_RADIUS - 24;

/** Radians a second. It slows over a colony, so that a key can stop it there. */
const SPEED = { free: 5, overColony: 1.7 };

/** Slides the cursor round the rim, towards the side of the dish that the player points to. */
function slideRoundRim(cursor: Vector, push: Vector, dt: number, world: ReadonlyWorld): Vector {
  const goal = Math.atan2(push.y, push.x);
  if (cursor.x === 0 && cursor.y === 0) return polar(goal, TRACK_RADIUS);
  const angle = Math.atan2(cursor.y, cursor.x);
  const speed = colonyAt(world, cursor) === undefined ? SPEED.free : SPEED.overColony;
  const step = speed * Math.hypot(push.x, push.y) * dt;
  return polar(angle + clamp(shortestWay(angle, goal), -step, step), TRACK_RADIUS);
}

/** What works each action, on each device. */
export const bindings = defineBindings(actions, {
  aim: {
    label: { en: 'Aim', es: 'Apuntar' },
    pointer: 'newest',
    cursor: {
      keys: {
        left: ['ArrowLeft', 'KeyA'],
        right: ['ArrowRight', 'KeyD'],
        up: ['ArrowUp', 'KeyW'],
        down: ['ArrowDown', 'KeyS'],
      },
      stick: 'left',
      move: slideRoundRim,
    },
  },
  inject: {
    label: { en: 'Inject', es: 'Inyectar' },
    pointer: 'primary',
    keys: ['Space'],
    pad: ['a', 'rightTrigger'],
  },
});
