import { hypot, polar, type RunSettings, type Vector } from '@playhead/core';
import { WIDTH } from './format/level';
import { levelOf } from './levels/levels';
import { Tuning } from './tuning';

/** From the foot of the sling to its mouth. */
export const SLING_HEIGHT = 135;
export const SLING_X = 200;

/** The sling's mouth, and how far it can be pulled. */
export function slingOf(settings: RunSettings): Vector & { readonly radius: number } {
  const { radius } = settings.tuning(Tuning).sling;
  return { x: SLING_X, y: -levelOf(settings).knoll - SLING_HEIGHT, radius };
}

/** The nearest place to `aim` in the bottom left quarter of the sling's circle. */
export function withinReach(settings: RunSettings, aim: Vector): Vector {
  const { x, y, radius } = slingOf(settings);
  const back = Math.max(0, x - aim.x);
  const down = Math.max(0, aim.y - y);
  const scale = Math.min(1, radius / hypot(back, down));
  return { x: x - back * scale, y: y + down * scale };
}

export function topSpeed(settings: RunSettings): number {
  const { width, power = Math.sqrt(width / WIDTH.usual) } = levelOf(settings);
  return settings.tuning(Tuning).sling.speed * power;
}

/** The velocity that a release from `loaded` gives: through the mouth, in proportion to the pull. */
export function launchVelocity(settings: RunSettings, loaded: Vector): Vector {
  const { x, y, radius } = slingOf(settings);
  const scale = topSpeed(settings) / radius;
  return { x: (x - loaded.x) * scale, y: (y - loaded.y) * scale };
}

/** The aim for a shot at `elevation` radians above the level, with a share of the full `power`. */
export function aimFor(settings: RunSettings, elevation: number, power: number): Vector {
  const { x, y, radius } = slingOf(settings);
  const pull = polar(elevation, power * radius);
  return { x: x - pull.x, y: y + pull.y };
}
