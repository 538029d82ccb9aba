import type { Moment } from './moment';
import { INPUT, RESOURCE } from './values';

/** The most values that a difference lists. */
const MOST_FIELDS = 100;
/** Stands for a value that only the other run has. */
const MISSING = 'none';

/** Where two runs were first seen to differ. */
export interface Difference {
  readonly tick: number;
  /** The last tick on which they were seen to agree, if there is one. */
  readonly agreedAt: number | undefined;
  /** The first hundred values that differ, with what each run has. The input comes first. */
  readonly fields: readonly {
    readonly name: string;
    readonly one: string;
    readonly other: string;
  }[];
}

/** Likely causes come before their effects, and a physics engine's insides come last. */
function rankOf(part: string): number {
  if (part === INPUT) return 0;
  if (part === 'entities') return 1;
  return part.startsWith(RESOURCE) ? 3 : 2;
}

function fieldsOf(part: string, one: Moment, other: Moment): Difference['fields'] {
  const [ones, others] = [one.valuesOf(part), other.valuesOf(part)];
  const names = ones && others ? new Set([...ones.keys(), ...others.keys()]) : [];
  const fields = [...names]
    .filter((name) => ones?.get(name) !== others?.get(name))
    .map((name) => ({
      name,
      one: ones?.get(name) ?? MISSING,
      other: others?.get(name) ?? MISSING,
    }));
  if (fields.length > 0) return fields;
  // What differs lies too deep, or wasn't kept, so the part as a whole is all that can be named.
  const hashIn = (moment: Moment): string => `hash ${moment.hashes()[part] ?? MISSING}`;
  return [{ name: part, one: hashIn(one), other: hashIn(other) }];
}

function fieldsBetween(one: Moment, other: Moment): Difference['fields'] {
  const [ones, others] = [one.hashes(), other.hashes()];
  return Object.keys({ ...ones, ...others })
    .filter((part) => ones[part] !== others[part])
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap((part) => fieldsOf(part, one, other))
    .slice(0, MOST_FIELDS);
}

/**
 * Goes through two runs side by side, and compares each tick that both have. It yields each tick that
 * it has got to, so that a page can spread the work over frames, and returns the first difference.
 */
export function* findDifference(
  ones: Iterable<Moment>,
  others: Iterable<Moment>,
): Generator<number, Difference | undefined> {
  const rest = others[Symbol.iterator]();
  let other = rest.next();
  let agreedAt: number | undefined;
  for (const one of ones) {
    for (; !other.done && other.value.tick < one.tick; other = rest.next()) yield other.value.tick;
    if (other.done) break;
    if (other.value.tick === one.tick) {
      const fields = fieldsBetween(one, other.value);
      if (fields.length > 0) return { tick: one.tick, agreedAt, fields };
      agreedAt = one.tick;
    }
    yield one.tick;
  }
  return undefined;
}
