import type { AnyComponent, Component, Entity, ReadonlyWorld } from '@playhead/core';

/** A number for each entity: one for all, a component's field such as `[Size, 'radius']`, or a function. */
export type PerEntity =
  | number
  | readonly [component: AnyComponent, field: string]
  | ((entity: Entity, world: ReadonlyWorld) => number);

type Reader = (world: ReadonlyWorld, entities: readonly Entity[]) => ArrayLike<number>;

/** Turns each form into an array indexed by entity, so that one tight loop serves them all. */
export function readerOf(value: PerEntity): Reader {
  if (typeof value === 'object') {
    const [component, field] = value;
    const kind = component.schema[field]?.kind;
    if (kind !== 'f64' && kind !== 'i32') {
      throw new Error(`${component.name} has no numeric field "${field}"`);
    }
    return (world) => world.store(component as Component)[field] as Float64Array;
  }
  let values = new Float64Array(0);
  return (world, entities) => {
    const needed = (entities.at(-1) ?? 0) + 1;
    if (values.length < needed) {
      values = new Float64Array(2 * needed).fill(typeof value === 'number' ? value : 0);
    }
    if (typeof value === 'function') {
      for (let i = 0; i < entities.length; i++) values[entities[i]] = value(entities[i], world);
    }
    return values;
  };
}
