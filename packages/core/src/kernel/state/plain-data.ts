import { Hasher } from './hasher';

/** `T`, with nothing in it writable. */
export type Immutable<T> = T extends number | string | boolean | ((...args: never[]) => unknown)
  ? T
  : { readonly [K in keyof T]: Immutable<T[K]> };

// Derived from the data alone, so no world can learn anything about another through it.
const sharedDigests = new WeakMap<object, string>();

/**
 * Marks plain data that never changes again, such as a level's tiles. It is hashed once, and
 * snapshots point to it instead of copying it.
 */
export function shared<T extends object>(data: T): T {
  if (!sharedDigests.has(data)) {
    const hasher = new Hasher();
    hashData(data, hasher);
    sharedDigests.set(data, hasher.digest());
  }
  return data;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value) && 'length' in value;
}

function isPrimitive(value: unknown): value is string | number | boolean | null | undefined {
  return value === null || (typeof value !== 'object' && typeof value !== 'function');
}

function notPlain(value: object): Error {
  return new Error(
    `A ${value.constructor.name} is not plain data: use objects, arrays, typed arrays, numbers, strings and booleans`,
  );
}

export function copyData<T>(value: T): T {
  if (isPrimitive(value) || sharedDigests.has(value as object)) return value;
  if (Array.isArray(value)) return value.map(copyData) as T;
  if (isTypedArray(value)) return value.slice() as T;
  if (!isRecord(value)) throw notPlain(value as object);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) copy[key] = copyData(value[key]);
  return copy as T;
}

export function hashData(value: unknown, hasher: Hasher): void {
  if (typeof value === 'number') hasher.number(value);
  else if (isPrimitive(value)) hasher.text(`${typeof value}:${value}`);
  else hashCollection(value as object, hasher);
}

function hashCollection(value: object, hasher: Hasher): void {
  const digest = sharedDigests.get(value);
  if (digest !== undefined) {
    hasher.text(digest);
  } else if (Array.isArray(value) || isTypedArray(value)) {
    hasher.word(value.length);
    for (let i = 0; i < value.length; i++) hashData(value[i], hasher);
  } else if (isRecord(value)) {
    const keys = Object.keys(value).sort();
    hasher.word(~keys.length);
    for (const key of keys) {
      hasher.text(key);
      hashData(value[key], hasher);
    }
  } else {
    throw notPlain(value);
  }
}

/** A map's entries in an order that doesn't depend on when each was added. */
export function byName<T>(map: ReadonlyMap<string, T>): [string, T][] {
  return [...map.keys()].sort().map((name) => [name, map.get(name) as T]);
}

/** A value as an error message shows it: short, whatever its size. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (isPrimitive(value)) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function unknownName(kind: string, name: string, known: object): Error {
  const names = Object.keys(known).join(', ') || 'none';
  return new Error(`Unknown ${kind} ${describe(name)}: this game has ${names}`);
}
