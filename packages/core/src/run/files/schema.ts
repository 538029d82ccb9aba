// The parts of a schema that replays and saves have in common.

import * as v from 'valibot';
import { describe, isRecord } from '../../kernel/state/plain-data';
import type { Status } from '../sim/game';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** An object whose contents are checked when they are used, against the game. */
export function record<T extends object>(): v.GenericSchema<T> {
  return v.custom<T>(isRecord);
}

/** Like `v.array`, which would take seconds over millions of items, and copy them. */
export function everyItem<T>(
  test: (item: unknown) => boolean,
  maxLength = Number.POSITIVE_INFINITY,
): v.GenericSchema<readonly T[]> {
  return v.custom<readonly T[]>(
    (list) => Array.isArray(list) && list.length <= maxLength && list.every(test),
  );
}

/** JSON writes NaN as null, and the replay of such a bug has to open. */
const score = v.custom<number>((value) => value === null || typeof value === 'number');

/** A game adds fields of its own. */
export const status: v.GenericSchema<Status> = v.looseObject({
  phase: v.picklist(['playing', 'won', 'lost']),
  score,
});

/** Gives the data as the schema's type, or throws what `fail` makes of the first thing that is wrong. */
export function checked<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
  fail: (reason: string) => Error,
): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = describe(issue.path?.map(({ key }) => String(key)).join('.') ?? 'the file');
  throw fail(
    issue.input === undefined
      ? `${place} is missing`
      : `${place} can't be ${describe(issue.input)}`,
  );
}

/** An error's message without control characters: it may quote a file, and a terminal would obey them. */
export function quotable(error: unknown): string {
  return (error as Error).message.slice(0, 300).replace(/\p{Cc}+/gu, ' ');
}
