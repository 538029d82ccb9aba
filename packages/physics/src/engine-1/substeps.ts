import { hypot } from '@playhead/core';
import { MILLISECONDS } from './matter';
import type { EngineState, Link } from './state';
import { setSpeeds } from './transfer';

/**
 * The longest substep, in seconds, in which no body goes further than half its own thickness, so
 * that none can pass the middle of a wall. A body too fast even for `shortest` is slowed to fit.
 */
export function longestSafeSubstep(active: readonly Link[], shortest: number): number {
  let highest = 0;
  for (const link of active) {
    const { body, seen, halfThickness } = link;
    const rate = MILLISECONDS / body.deltaTime;
    const vx = body.isStatic ? seen.vx : (body.position.x - body.positionPrev.x) * rate;
    const vy = body.isStatic ? seen.vy : (body.position.y - body.positionPrev.y) * rate;
    const spin = body.isStatic ? seen.spin : (body.angle - body.anglePrev) * rate;
    const speed = hypot(vx, vy);
    const excess = (speed * shortest) / halfThickness;
    if (excess > 1 && !body.isStatic) setSpeeds(link, vx / excess, vy / excess, spin);
    const rimSpeed = link.recipe.radius > 0 ? 0 : Math.abs(spin) * link.reach;
    highest = Math.max(highest, (speed + rimSpeed) / halfThickness);
  }
  return Math.max(shortest, 1 / highest);
}

/** Matter carries each contact's impulse over as a distance, which goes with the substep squared. */
export function changeSubstep(state: EngineState, seconds: number): void {
  if (seconds === state.substep) return;
  const ratio = seconds / state.substep;
  for (const { contacts } of state.detector.pairs.list) {
    for (const contact of contacts) {
      contact.normalImpulse *= ratio * ratio;
      contact.tangentImpulse *= ratio * ratio;
    }
  }
  state.substep = seconds;
}
