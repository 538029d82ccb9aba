import type { AnyComponent, Entity, Exclusion, ReadonlyWorld } from '@playhead/core';

/** Which entities to draw: those with a component, or those that match a query's terms. */
export type Terms = AnyComponent | readonly [AnyComponent, ...(AnyComponent | Exclusion)[]];

/** The entities that match. */
export function matching(world: ReadonlyWorld, terms: Terms): readonly Entity[] {
  return 'schema' in terms ? world.query(terms) : world.query(...terms);
}
