import type { Hasher } from '../state/hasher';
import { hashData } from '../state/plain-data';
import { canHold, type Field, type FieldValue } from './field';

/** One field's values, indexed by entity. */
export type Column = Float64Array | Int32Array | FieldValue[];

export function createColumn({ initial, kind }: Field, capacity: number): Column {
  if (typeof initial !== 'number') return [];
  return new (kind === 'i32' ? Int32Array : Float64Array)(capacity + 1);
}

/** A value that no later change to the caller's list can reach. */
export function frozen(value: FieldValue): FieldValue {
  return typeof value !== 'object' || Object.isFrozen(value) ? value : Object.freeze([...value]);
}

/** Makes a column hold the first `length` values of `source`, and clears the rest up to `usedUpTo`. */
export function fillColumn(column: Column, source: Column, length: number, usedUpTo: number): void {
  if (Array.isArray(column)) {
    for (let id = 0; id < source.length; id++) {
      if (id === column.length || column[id] !== source[id]) column[id] = frozen(source[id]);
    }
    column.length = source.length;
  } else {
    if (usedUpTo >= length) column.fill(0, length, usedUpTo + 1);
    column.set(source as Float64Array);
  }
}

/** Values from another build, or none, as `field` can hold them: any that it can't become its default. */
export function convertColumn(source: Column | undefined, field: Field, length: number): Column {
  return Array.from({ length }, (_, id) => {
    const value = source?.[id];
    return canHold(field, value) ? value : field.initial;
  });
}

export function hashColumn(column: Column, entities: Int32Array, hasher: Hasher): void {
  if (!Array.isArray(column)) {
    hasher.numbersAt(column, entities);
    return;
  }
  for (const entity of entities) {
    const value = column[entity];
    if (typeof value === 'string') hasher.text(value);
    else if (typeof value === 'object') hashData(value, hasher);
    else hasher.number(Number(value));
  }
}
