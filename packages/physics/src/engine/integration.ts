// Matter carries each body through a substep as if nothing were in its way. The solver then changes
// its speed, and the body ends up where Matter put it, plus what that change is worth.

import { BASE_STEP, Matter, MILLISECONDS } from './matter';
import type { Solid } from './solid';

/** From units per second squared to Matter's, per millisecond squared. */
const ACCELERATION = 1 / (MILLISECONDS * MILLISECONDS);

/** Lets gravity, forces and drag act, and leaves each body with the speed of its free flight. */
export function integrate(active: readonly Solid[], seconds: number): void {
  for (const solid of active) {
    const { pointMass } = solid;
    const { position, positionPrev, force, velocity } = pointMass;
    position.x = position.y = pointMass.angle = 0;
    positionPrev.x = -solid.vx * seconds;
    positionPrev.y = -solid.vy * seconds;
    pointMass.anglePrev = -solid.spin * seconds;
    force.x = solid.ax * ACCELERATION;
    force.y = solid.ay * ACCELERATION;
    pointMass.torque = solid.spinUp * ACCELERATION;
    pointMass.frictionAir = solid.isDynamic ? Math.min(solid.drag, 1 / seconds) * BASE_STEP : 0;
    pointMass.deltaTime = seconds * MILLISECONDS;
    Matter.Body.update(pointMass, pointMass.deltaTime);
    // Only the change is taken, so that a body on which nothing acts keeps its speed to the bit.
    solid.freeVx = solid.vx += (velocity.x - solid.vx * seconds) / seconds;
    solid.freeVy = solid.vy += (velocity.y - solid.vy * seconds) / seconds;
    solid.freeSpin = solid.spin += (pointMass.angularVelocity - solid.spin * seconds) / seconds;
  }
}

export function move(active: readonly Solid[], seconds: number): void {
  for (const solid of active) {
    const { position, angle } = solid.pointMass;
    solid.moveTo(
      solid.x + (position.x + (solid.vx - solid.freeVx) * seconds),
      solid.y + (position.y + (solid.vy - solid.freeVy) * seconds),
      solid.angle + (angle + (solid.spin - solid.freeSpin) * seconds),
    );
    solid.measurePace();
    solid.leeway -= solid.pace * seconds;
  }
}
