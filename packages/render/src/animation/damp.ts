/**
 * Eases `value` towards `target` over `dt` seconds, alike at any frame rate. About a third of the gap
 * is left after `1 / rate` seconds. It is for views: its last bits differ between engines.
 */
export function damp(value: number, target: number, rate: number, dt: number): number {
  return target + (value - target) * Math.exp(-rate * dt);
}
