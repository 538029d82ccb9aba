import { NOBODY, type Ref } from '../entity/entity';

/** What a component's field can hold. */
export type FieldValue = number | boolean | string;

/** One field of a component: how it is stored, and its default. */
export interface Field<T extends FieldValue = FieldValue> {
  readonly kind: 'f64' | 'i32' | 'ref' | 'flag' | 'choice';
  readonly initial: T;
  /** Every value that a `choice` field may take. */
  readonly choices?: readonly T[];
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
