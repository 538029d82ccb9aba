import {
  type Bot,
  lerp,
  Position,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  type Vector,
} from '@playhead/core';
import { actions } from './sim/actions';
import { forecastBursts } from './sim/colonies';
import { Colony } from './sim/components';

/** Seconds from one injection to the next: about the best that a person can keep up. */
const RELOAD = 0.6;

/** It sizes up the dish ten times a second. */
const TICKS_PER_LOOK = 6;

/** How much of the way to its target the pipette moves in a tick. */
const GLIDE = 0.15;

/**
 * A patient player. It waits for as long as it could still deal with every colony in turn, each
 * `margin` seconds before it bursts.
 */
export function createBot({ margin = 0.5 } = {}): Bot<typeof actions> {
  let readyAt = 0;
  let target: Vector = { x: 0, y: 0 };

  function isInjectionDue(world: ReadonlyWorld): boolean {
    // The extra second gives the pipette time to get there.
    const horizon = margin + RELOAD * world.query(Colony).length + 1;
    const queue = [...forecastBursts(world, horizon)];
    if (queue.length === 0) return false;
    const [[mostUrgent]] = queue;
    target = world.get(mostUrgent, Position);
    return queue.some(([, seconds], place) => seconds <= margin + place * RELOAD);
  }

  return ({ world, tick }) => {
    if (tick % TICKS_PER_LOOK === 0 && isInjectionDue(world) && tick >= readyAt) {
      readyAt = tick + Math.round(RELOAD * TICKS_PER_SECOND);
      return { aim: target, inject: true };
    }
    return { aim: glide(world.input.point(actions.aim), target) };
  };
}

function glide(from: Vector, to: Vector): Vector {
  return { x: lerp(from.x, to.x, GLIDE), y: lerp(from.y, to.y, GLIDE) };
}
