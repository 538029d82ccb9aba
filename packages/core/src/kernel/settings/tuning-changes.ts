import { isRecord } from '../state/plain-data';

/** The overrides that turn one tuning into another of the same shape. A list is replaced whole. */
export function changesBetween(before: object, after: object): Record<string, unknown> {
  const changes = Object.entries(after).flatMap(([key, now]) => {
    const old = (before as Record<string, unknown>)[key];
    if (JSON.stringify(old) === JSON.stringify(now)) return [];
    return [[key, isRecord(old) && isRecord(now) ? changesBetween(old, now) : now]];
  });
  return Object.fromEntries(changes);
}

export function isSameTuning(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
