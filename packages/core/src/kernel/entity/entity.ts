/**
 * An entity's id, and its index into every store. It means one entity until the tick ends; after
 * that the id may be reused, so keep a {@link Ref} instead.
 */
export type Entity = number & { readonly brand: 'Entity' };

/** A reference that is safe to keep: once its entity dies, `world.deref` gives `undefined` for good. */
export type Ref = number & { readonly brand: 'Ref' };

/** The reference to nothing. */
export const NOBODY = 0 as Ref;

export const MAX_CAPACITY = 1_048_576;

/** A reference is `generation * IDS + id`. */
export const IDS = 2 * MAX_CAPACITY;

export function idOf(ref: Ref): Entity {
  return (ref & (IDS - 1)) as Entity;
}
