import { choice, defineComponent, defineLayers, f64, flag, i32, ref } from '@playhead/core';
import { FORMS, MATERIALS, PROJECTILES } from './kinds';

export const layers = defineLayers('terrain', 'barrier', 'block', 'enemy', 'projectile');

export const Terrain = defineComponent('Terrain');

/** `index` is its place among the level's barriers. */
export const Barrier = defineComponent('Barrier', { index: i32() });

export const Block = defineComponent('Block', {
  material: choice(...MATERIALS),
  form: choice(...FORMS),
  width: f64(),
  height: f64(),
});

/** Its shield is all of its `Health` but the last point. */
export const Enemy = defineComponent('Enemy');

/** An enemy on the wing. `index` is its place among the level's pieces. */
export const Flier = defineComponent('Flier', { index: i32() });

/** It never stops moving, so nobody waits for it to. */
export const Restless = defineComponent('Restless');

/** A joint that a star can cut. */
export const Rope = defineComponent('Rope');

/** What is left of a broken keg, until it goes off. */
export const Fuse = defineComponent('Fuse', { seconds: f64() });

export const Rolls = defineComponent('Rolls');

export const Projectile = defineComponent('Projectile', {
  kind: choice(...PROJECTILES),
  age: f64(),
  /** Its velocity before this tick's collisions. */
  vx: f64(),
  vy: f64(),
  hasHit: flag(),
});

/** Came from the sling, and has yet to touch the ground. */
export const InFlight = defineComponent('InFlight');

export const Bomb = defineComponent('Bomb');

export const Splits = defineComponent('Splits');

export const Homing = defineComponent('Homing', { target: ref() });

export const Laser = defineComponent('Laser');

/** `seconds` since its first collision. */
export const Balloon = defineComponent('Balloon', { seconds: f64() });

export const Shower = defineComponent('Shower', { dropped: i32() });
