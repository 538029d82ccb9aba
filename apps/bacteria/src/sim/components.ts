import { defineComponent, defineResource, f64, i32 } from '@playhead/core';

/** A crust on the rim. */
export const Colony = defineComponent('Colony', {
  /** Its place in the order of appearance: 0 is the oldest. It also picks the colony's look. */
  id: i32(),
  /** The direction of its middle, from the centre of the dish. */
  angle: f64(),
  /** The angle that it covers. */
  arc: f64(),
});

/** A colony that will burst in this many seconds, by itself or by merging, if it is left alone. */
export const Warning = defineComponent('Warning', { seconds: f64() });

/** A ring that spreads from its entity's `Position`. */
export const Poison = defineComponent('Poison', { radius: f64() });

/** The bacteria's own score. */
export const Infection = defineResource('Infection', { points: 0 });
