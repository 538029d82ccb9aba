import { defineComponent } from '../../kernel/component/component';
import { f64, i32 } from '../../kernel/component/field';
import { Position } from '../movement/movement';

/**
 * A shape round an entity's `Position`: a circle of `radius`, an upright box of `width` and `height`,
 * or with all three a box padded by the radius. Two touch only if each one's `mask` has the other's
 * `layer`.
 */
export const Collider = defineComponent(
  'Collider',
  {
    radius: f64(),
    width: f64(),
    height: f64(),
    layer: i32(1),
    mask: i32(-1),
  },
  { requires: [Position] },
);

/** Tags a fast thing: it is tested along all of the way that its `Velocity` took it in this tick. */
export const Swept = defineComponent('Swept');

/** Gives each of up to 32 names its own bit, for `layer` and `mask`. Combine them with `|`. */
export function defineLayers<const Name extends string>(
  ...names: Name[]
): Readonly<Record<Name, number>> {
  if (names.length > 32) throw new Error(`There can be 32 layers at most, not ${names.length}`);
  return Object.fromEntries(names.map((name, bit) => [name, 1 << bit])) as Record<Name, number>;
}
