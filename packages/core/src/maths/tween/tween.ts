// A tween is a function of time and holds no state, so snapshots and seeking need nothing from it.

import { hypot, lerp, modulo, type Vector } from '../geometry';
import type { Easing } from './easing';

/** How a tween runs. */
export interface Timing {
  /** The length of one pass. */
  readonly seconds: number;
  /** Seconds for which it waits at the start. */
  readonly delay?: number;
  /** Steady by default. */
  readonly ease?: Easing;
  /** `loop` starts over, and `pingPong` goes back and forth. By default it stays at the end. */
  readonly repeat?: 'loop' | 'pingPong';
}

/** A number's way `from` (0 by default) `to` (1 by default). */
export interface TweenPlan extends Timing {
  readonly from?: number;
  readonly to?: number;
}

/** A way by straight lines through `points`. */
export interface TweenPathPlan extends Timing {
  readonly points: readonly Vector[];
}

function progressOf({ seconds, delay = 0, ease, repeat }: Timing, time: number): number {
  if (!(seconds >= 0)) throw new Error(`A tween can't last ${seconds} s`);
  if (time < delay) return 0;
  if (seconds === 0) return 1;
  const passes = (time - delay) / seconds;
  let progress = Math.min(passes, 1);
  if (repeat === 'loop') progress = modulo(passes, 1);
  if (repeat === 'pingPong') progress = 1 - Math.abs(modulo(passes, 2) - 1);
  return ease ? ease(progress) : progress;
}

/** The value, `time` seconds in, of a number that goes `from` (0 by default) `to` (1 by default). */
export function tween(plan: TweenPlan, time: number): number {
  return lerp(plan.from ?? 0, plan.to ?? 1, progressOf(plan, time));
}

/** The place, `time` seconds in, of something that goes by straight lines through `points`. */
export function tweenPath(plan: TweenPathPlan, time: number): Vector {
  const { points } = plan;
  if (points.length < 2) throw new Error('A path needs two points at least');
  const legs = points.slice(1).map(({ x, y }, i) => hypot(x - points[i].x, y - points[i].y));
  let distance = progressOf(plan, time) * legs.reduce((sum, length) => sum + length);
  let leg = 0;
  while (leg < legs.length - 1 && distance > legs[leg]) distance -= legs[leg++];
  const [from, to] = points.slice(leg);
  const fraction = legs[leg] > 0 ? distance / legs[leg] : 0;
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}
