import { NOBODY, type Ref } from '../entity/entity';
import { describe } from '../state/plain-data';
import type { Version } from '../version/version';

/** What a field holds, unless it is a list; and what a list's items are. */
export type Scalar = number | boolean | string;

/** What a component's field can hold. */
export type FieldValue = Scalar | readonly Scalar[];

/** One field of a component: how it is stored, and its default. */
export interface Field<T extends FieldValue = FieldValue> {
  readonly kind: 'f64' | 'i32' | 'ref' | 'flag' | 'choice' | 'text' | 'list';
  readonly initial: T;
  /** Every value that a `choice` field may take. */
  readonly choices?: readonly T[];
  /** @internal What each item of a `list` field is. */
  readonly item?: Field;
  /** @internal The version that added the field, as given to `since`. */
  readonly since?: Version;
}

/** A number. */
export function f64(initial = 0): Field<number> {
  return { kind: 'f64', initial };
}

/** A 32-bit whole number: a count, an index or a bit mask. */
export function i32(initial = 0): Field<number> {
  return { kind: 'i32', initial };
}

/** True or false. */
export function flag(initial = false): Field<boolean> {
  return { kind: 'flag', initial };
}

/** One of a few names. The first is the default. */
export function choice<const T extends string>(...choices: readonly [T, ...T[]]): Field<T> {
  return { kind: 'choice', initial: choices[0], choices };
}

/** A reference to another entity, made by `world.ref`. */
export function ref(): Field<Ref> {
  return { kind: 'ref', initial: NOBODY };
}

/** Any string, such as a name or a line of dialogue. */
export function text(initial = ''): Field<string> {
  return { kind: 'text', initial };
}

/**
 * A list whose items are each like `item`, such as `list(ref())`. It is empty by default. A list never
 * changes: give the entity a new one, as in `items[hero] = [...items[hero], 'key']`.
 */
export function list<T extends Scalar>(
  item: Field<T>,
  initial: readonly NoInfer<T>[] = [],
): Field<readonly T[]> {
  return { kind: 'list', initial: Object.freeze([...initial]), item };
}

/** Whether a field can hold a value. */
export function canHold({ initial, choices, item }: Field, value: unknown): value is FieldValue {
  if (item) return Array.isArray(value) && value.every((each) => canHold(item, each));
  return typeof value === typeof initial && (!choices || choices.includes(value as Scalar));
}

function describeField({ initial, choices, item }: Field): string {
  if (item) return `a list in which each item is ${describeField(item)}`;
  if (choices) return `one of ${choices.map(describe).join(', ')}`;
  return typeof initial === 'boolean' ? 'true or false' : `a ${typeof initial}`;
}

/** The error for a value that a field can't hold. `name` is as in `Body.kind`. */
export function wrongValue(name: string, field: Field, value: unknown): Error {
  return new Error(`${name} must be ${describeField(field)}, not ${describe(value)}`);
}

/** Throws unless `field` was made by one of the functions above, with a default that fits it. */
export function checkField(name: string, field: Field): void {
  if (typeof field?.kind !== 'string' || field.initial === undefined || field.item?.item) {
    throw new Error(
      `${name} must be made by f64(), i32(), flag(), choice(), ref(), text(), or list() of one of those, not ${describe(field)}`,
    );
  }
  const type = TYPES[field.kind];
  if (typeof field.initial !== type || !canHold(field, field.initial)) {
    throw new Error(
      `${name} is a ${field.kind}(), so it can't start as ${describe(field.initial)}`,
    );
  }
}

const TYPES: Record<Field['kind'], string> = {
  f64: 'number',
  i32: 'number',
  ref: 'number',
  flag: 'boolean',
  choice: 'string',
  text: 'string',
  list: 'object',
};
