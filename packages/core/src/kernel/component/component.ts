import type { Entity } from '../entity/entity';
import { checkField, type Field, type FieldValue } from './field';

/** A component's fields, by name. */
export type Schema = Readonly<Record<string, Field>>;

/** One entity's values for a component. */
export type Values<S extends Schema> = { -readonly [K in keyof S]: S[K]['initial'] };

/** A component's data in one world: an array per field, indexed by entity. */
export type Store<S extends Schema> = {
  readonly [K in keyof S]: { [entity: Entity]: S[K]['initial'] };
};

/** A {@link Store} that can't be written. */
export type ReadonlyStore<S extends Schema> = {
  readonly [K in keyof S]: { readonly [entity: Entity]: S[K]['initial'] };
};

/** Any component, where its fields don't matter. */
export interface AnyComponent {
  readonly name: string;
  readonly schema: Schema;
  /** Components that come with it, with their defaults, unless the entity has them already. */
  readonly requires: readonly AnyComponent[];
}

/** A component with values for some of its fields. */
export interface FilledComponent {
  readonly component: AnyComponent;
  readonly values: Readonly<Record<string, FieldValue | undefined>>;
}

/** A piece of an entity: `Player` for a component's defaults, or `Position({ x: 5 })`. */
export type Part = AnyComponent | FilledComponent;

/** A stateless definition; each world keeps its own data for it. Call it to give it values. */
export interface Component<S extends Schema = Schema> extends AnyComponent {
  (values: Partial<Values<S>>): FilledComponent;
  readonly schema: S;
}

/** Defines a component. One without fields is a tag. Its name must be unique within a game. */
export function defineComponent<S extends Schema = Record<never, never>>(
  name: string,
  schema: S = {} as S,
  { requires = [] }: { requires?: readonly AnyComponent[] } = {},
): Component<S> {
  for (const key of Object.keys(schema)) checkField(`${name}.${key}`, schema[key]);
  const fill = (values: Partial<Values<S>>): FilledComponent => ({ component, values });
  const component: Component<S> = Object.assign(fill, { schema, requires });
  return Object.defineProperty(component, 'name', { value: name });
}

export function isFilled(part: Part): part is FilledComponent {
  return typeof part !== 'function';
}

/** A query term that leaves out entities with a component. */
export interface Exclusion {
  readonly without: AnyComponent;
}

// One object per component, so that a query is recognised by its terms' identity.
const exclusions = new WeakMap<AnyComponent, Exclusion>();

/** In a query, leaves out the entities that have `component`. */
export function without(component: AnyComponent): Exclusion {
  let exclusion = exclusions.get(component);
  if (!exclusion) {
    exclusion = { without: component };
    exclusions.set(component, exclusion);
  }
  return exclusion;
}
