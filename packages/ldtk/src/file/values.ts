import * as v from 'valibot';

// Each message finishes the sentence "... must be".

type Value<T> = v.GenericSchema<unknown, T>;

/** Far past any real map, and small enough that sums of pixels stay exact. */
const FARTHEST = 0x7fff_ffff;

export function between(min: number, max: number): Value<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );
}

export function whole(min = -FARTHEST, max = FARTHEST): Value<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    min === -FARTHEST ? 'a whole number' : `a whole number from ${min} to ${max}`,
  );
}

export const number = v.custom<number>(Number.isFinite, 'a number');
export const text = v.string('text');
export const flag = v.boolean('true or false');
export const color = v.pipe(text, v.regex(/^#[\da-f]{6}$/i, 'a colour'));

/** A list whose items are checked later, one by one, so that a fault can name its item. */
export const items = v.custom<readonly unknown[]>(Array.isArray, 'a list');

export function listOf<T>(item: Value<T>): Value<T[]> {
  return v.array(item, 'a list');
}

export function pairOf<T>(item: Value<T>): Value<[T, T]> {
  return v.tuple([item, item], 'a pair of numbers');
}

export function oneOf<const T extends string>(...choices: T[]): Value<T> {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function record<const E extends v.ObjectEntries>(entries: E): v.ObjectSchema<E, string> {
  return v.object(entries, 'an object');
}

/** One member of a value that is still unchecked. */
export function peek(value: unknown, name: string): unknown {
  return (value as Readonly<Record<string, unknown>> | null | undefined)?.[name];
}
