import { sharedDigestOf } from './plain-data';

// What an engine with 64-bit pointers takes, near enough for a memory budget.
const SLOT = 8;
const OBJECT = 32;
const TYPED_ARRAY = 200;
/** A fraction in an object's field gets a box of its own. */
const BOXED_NUMBER = 16;
/** Shorter strings are names, which the code holds anyway. */
const LONG_TEXT = 32;

const sharedSizes = new WeakMap<object, number>();

/** About how many bytes a value takes, leaving out what is in `seen`, and adding the rest to it. */
export function countBytes(root: unknown, seen: Set<unknown>): number {
  let bytes = 0;
  // A list, not recursion: a linked structure can be deeper than the stack.
  const waiting: object[] = [];
  function visit(value: unknown): void {
    const isLongText = typeof value === 'string' && value.length > LONG_TEXT;
    if (!isLongText && (typeof value !== 'object' || value === null)) return;
    if (seen.has(value)) return;
    seen.add(value);
    if (isLongText) bytes += OBJECT + 2 * value.length;
    else if (value !== root && sharedDigestOf(value)) bytes += sharedSize(value as object);
    else waiting.push(value as object);
  }

  visit(root);
  for (let value = waiting.pop(); value; value = waiting.pop()) {
    bytes += OBJECT;
    if (ArrayBuffer.isView(value)) {
      bytes += TYPED_ARRAY;
      visit(value.buffer);
    } else if (value instanceof ArrayBuffer) {
      bytes += value.byteLength;
    } else if (Array.isArray(value)) {
      bytes += SLOT * value.length;
      // A crowd's lists, such as its prefabs' names, say the same many times over.
      for (let i = 0; i < value.length; i++)
        if (i === 0 || value[i] !== value[i - 1]) visit(value[i]);
    } else if (value instanceof Map || value instanceof Set) {
      bytes += 4 * SLOT * value.size;
      for (const item of [...value.keys(), ...value.values()]) visit(item);
    } else {
      for (const item of Object.values(value)) {
        bytes += typeof item === 'number' && !Number.isInteger(item) ? SLOT + BOXED_NUMBER : SLOT;
        visit(item);
      }
    }
  }
  return bytes;
}

/** Shared data never changes, so it is measured once. */
function sharedSize(data: object): number {
  if (!sharedSizes.has(data)) sharedSizes.set(data, countBytes(data, new Set()));
  return sharedSizes.get(data) as number;
}
