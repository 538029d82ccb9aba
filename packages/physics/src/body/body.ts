import {
  choice,
  Driven,
  defineComponent,
  f64,
  flag,
  i32,
  Position,
  Rotation,
  Spin,
  Velocity,
} from '@playhead/core';

/**
 * A rigid body. It needs one shape beside it. Its `Position`, `Rotation`, `Velocity` and `Spin` can
 * be written at any time, as can its own fields and its shape's: the next step obeys them.
 */
export const Body = defineComponent(
  'Body',
  {
    /** `dynamic` is pushed about; `static` stays; `moving` follows its `Velocity` and `Spin`, unstoppably. */
    kind: choice('dynamic', 'static', 'moving'),
    /** A sensor reports contacts, and stops nothing. */
    isSensor: flag(),
    /** Mass per square unit. */
    density: f64(1),
    /** Grip over load: 0.05 for ice, 1 for rubber. A contact has the lower of its two bodies' values. */
    friction: f64(0.5),
    /** The share of its speed that an impact gives back. A contact has the higher value. */
    bounce: f64(),
    /** The rate at which speed and spin decay, per second. */
    drag: f64(),
    gravityScale: f64(1),
    /** Nothing turns it but a write to its `Rotation`. */
    fixedRotation: flag(),
    /** Two bodies touch only if each one's `mask` has the other's `layer`. */
    layer: i32(1),
    mask: i32(-1),
  },
  { requires: [Position, Rotation, Velocity, Spin, Driven] },
);
