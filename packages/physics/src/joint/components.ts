import { choice, defineComponent, f64, ref, since } from '@playhead/core';

/** In the order by which saves number them. */
export const JOINT_KINDS = ['pin', 'spring', 'rope', 'weld', 'slider', 'wheel'] as const;

/**
 * Joins two bodies, or a body and a place. It is an entity of its own: despawn it to cut it. It is
 * despawned when either body dies. Make one with `pin`, `weld`, `slider`, `wheel`, `spring` or `rope`.
 */
export const Joint = defineComponent('Joint', {
  kind: choice(...JOINT_KINDS),
  a: ref(),
  /** `NOBODY` for a place in the world. */
  b: ref(),
  /** Each end, in its body's own frame; in the world's for an end with no body. */
  ax: f64(),
  ay: f64(),
  bx: f64(),
  by: f64(),
  length: f64(),
  /** A spring's swings per second, or those of a wheel's suspension. */
  frequency: f64(2),
  /** A spring's damping: 0 swings for ever, 1 just stops it overshooting. */
  damping: f64(0.1),
  /** How far `a` was turned from `b` when they were joined. Welds, sliders and limits go by it. */
  angle: since({ engine: 2 }, f64()),
  /** The way that a slider or a wheel travels, as an angle in the frame of `b`. */
  axis: since({ engine: 2 }, f64()),
});

/**
 * How far a joint's first body may go from where it was joined: in radians for a pin, and in units
 * along the axis for a slider or a wheel.
 */
export const JointLimits = defineComponent('JointLimits', {
  min: f64(-Infinity),
  max: f64(Infinity),
});

/** Turns the first body of a pin or a wheel, or moves that of a slider. At speed 0 it is a brake. */
export const JointMotor = defineComponent('JointMotor', {
  /** Radians a second, or units a second for a slider. */
  speed: f64(),
  /** The most torque that it can give, or force for a slider. */
  maxForce: f64(Infinity),
});

/** The force and the torque, averaged over a tick, above which a joint breaks. */
export const JointStrength = defineComponent('JointStrength', {
  force: f64(Infinity),
  torque: f64(Infinity),
});
