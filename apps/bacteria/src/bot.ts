import { type Bot, lerp, Position, TICKS_PER_SECOND, type Vector } from '@playhead/core';
import { actions } from './sim/actions';
import { forecastBursts } from './sim/colonies';
import { Colony } from './sim/components';

/** Seconds from one injection to the next: about the best that a person can keep up. */
const RELOAD = 0.6;

/** How much of the way to its target the pipette moves in a tick. */
const GLIDE = 0.15;

/**
 * A patient player. It waits for as long as it could still deal with every colony in turn, each
 * `margin` seconds before it bursts.
 */
export function createBot({ margin = 0.5 } = {}): Bot<typeof actions> {
  let readyAt = 0;
  return ({ world, tick }) => {
    // The extra second gives the pipette time to get there.
    const horizon = margin + RELOAD * world.query(Colony).length + 1;
    const queue = [...forecastBursts(world, horizon)];
    if (queue.length === 0) return {};

    const [[mostUrgent]] = queue;
    const target = world.get(mostUrgent, Position);
    const isDue = queue.some(([, seconds], place) => seconds <= margin + place * RELOAD);
    if (!isDue || tick < readyAt) return { aim: glide(world.input.point(actions.aim), target) };

    readyAt = tick + Math.round(RELOAD * TICKS_PER_SECOND);
    return { aim: target, inject: true };
  };
}

function glide(from: Vector, to: Vector): Vector {
  return { x: lerp(from.x, to.x, GLIDE), y: lerp(from.y, to.y, GLIDE) };
}
