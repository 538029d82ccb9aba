import { defineComponent, defineResource, f64, i32, since } from '@playhead/core';

/** A crust on the rim. */
export const Colony = defineComponent('Colony', {
  /** Its place in the order of appearance: 0 is the oldest. It also picks the colony's look. */
  id: i32(),
  /** The direction of its middle, from the centre of the dish. */
  angle: f64(),
  /** The angle that it covers. */
  arc: f64(),
  /** An index into `STRAINS`. */
  strain: since({ rules: 2 }, i32()),
});

/** A colony that slides round the rim, in radians a second. By default it outlasts any run. */
export const Drift = defineComponent('Drift', { speed: f64(), seconds: f64(1e9) });

/** An armoured colony whose shell is open for this many more seconds. */
export const Cracked = defineComponent('Cracked', { seconds: f64() });

/** How many more injections the queen takes. */
export const Doses = defineComponent('Doses', { left: i32() });

/** A friendly cell on the rim. It is no colony: it never grows, and pays if it is spared. */
export const Friend = defineComponent('Friend', { angle: f64(), arc: f64() });

/** A colony that will burst in this many seconds, by itself or by merging, if it is left alone. */
export const Warning = defineComponent('Warning', { seconds: f64() });

/** A ring that spreads from its entity's `Position`. */
export const Poison = defineComponent('Poison', { radius: f64() });

/** How many colonies there have been. */
export const Births = defineResource('Births', { count: 0 });

/** The bacteria's own score. */
export const Infection = defineResource('Infection', { points: 0 });
