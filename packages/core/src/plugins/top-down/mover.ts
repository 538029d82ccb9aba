import { defineComponent } from '../../kernel/component/component';
import { f64, flag, i32 } from '../../kernel/component/field';
import { Collider } from '../collision/collider';
import { Driven, Velocity } from '../movement/movement';

/** A circle that goes by its `Velocity`, slides along walls, and makes room for others like it. */
export const Mover = defineComponent(
  'Mover',
  {
    radius: f64(8),
    /** Of two that overlap, the lighter gives more way. */
    mass: f64(1),
    /** Turn it off for one that passes through other movers, though not through walls. */
    isInCrowd: flag(true),
    /** The collider layers whose `Solid` entities stop it. */
    mask: i32(-1),
    /** Written each tick: the direction out of the wall that it last met, or (0, 0) if it met none. */
    wallX: f64(),
    wallY: f64(),
  },
  { requires: [Velocity, Driven] },
);

/** Tags an entity whose `Collider` is a wall to movers: a tree, a crate or a door. */
export const Solid = defineComponent('Solid', {}, { requires: [Collider] });
