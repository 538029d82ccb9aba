import { Hasher } from './hasher';

/** `T`, with nothing in it writable. */
export type Immutable<T> = T extends number | string | boolean | ((...args: never[]) => unknown)
  ? T
  : { readonly [K in keyof T]: Immutable<T[K]> };

// Derived from the data alone, so no world can learn anything about another through them.
const sharedDigests = new WeakMap<object, string>();
const fixed = new WeakSet<object>();

/**
 * Marks plain data that never changes again, such as a level's tiles. It is hashed once, and
 * snapshots point to it instead of copying it.
 */
export function shared<T extends object>(data: T): T {
  if (sharedDigests.has(data)) return data;
  const hasher = new Hasher();
  hashData(data, hasher);
  return sharedAs(data, hasher.digest());
}

/** Marks data as {@link shared}, with the digest that it had when it was saved. */
export function sharedAs<T extends object>(data: T, digest: string): T {
  sharedDigests.set(data, digest);
  fix(data);
  return data;
}

export function sharedDigestOf(value: unknown): string | undefined {
  return sharedDigests.get(value as object);
}

/** Whether a value is shared data or a part of it, and so is never copied or changed. */
export function isFixed(value: object): boolean {
  return fixed.has(value);
}

function fix(value: unknown): void {
  if (isPrimitive(value) || fixed.has(value as object)) return;
  fixed.add(value as object);
  if (!isTypedArray(value)) for (const item of Object.values(value as object)) fix(item);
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

/** The copy of each object so far. */
export type Copies = Map<unknown, unknown>;

/** Like {@link copyData}, but an object that stands in two places does so in the copy too. */
export function copyLinkedData<T>(value: T, copies: Copies): T {
  if (isPrimitive(value) || fixed.has(value as object)) return value;
  if (copies.has(value)) return copies.get(value) as T;
  if (isTypedArray(value)) {
    // Two typed arrays may be views of one buffer.
    const { buffer, byteOffset, length } = value;
    if (!copies.has(buffer)) copies.set(buffer, buffer.slice(0));
    const View = value.constructor as Float64ArrayConstructor;
    copies.set(value, new View(copies.get(buffer) as ArrayBuffer, byteOffset, length));
  } else if (Array.isArray(value)) {
    const copy = value.slice();
    copies.set(value, copy);
    for (let i = 0; i < copy.length; i++) {
      if (!isPrimitive(copy[i])) copy[i] = copyLinkedData(copy[i], copies);
    }
  } else if (isRecord(value)) {
    const copy: Record<string, unknown> = { ...value };
    copies.set(value, copy);
    for (const key of Object.keys(copy)) copy[key] = copyLinkedData(copy[key], copies);
  } else {
    throw notPlain(value as object);
  }
  return copies.get(value) as T;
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
