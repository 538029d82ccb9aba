import { MAX_REPLAY_BYTES } from '@playhead/core';
import * as v from 'valibot';
import type { Moment } from './moment';
import type { PartValues } from './values';

/** In characters of names and values. Past it, a trace keeps only each part's hash. */
const MOST_TEXT = 4_000_000;
const MOST_TICKS = 600;

/** A name and its new value, or null where it has gone. */
const change = v.tuple([v.string(), v.nullable(v.string())]);
/** Each tick lists what has changed since the one before: hashes by part, and values part by part. */
const tracedTick = v.object({
  tick: v.pipe(v.number(), v.safeInteger()),
  hashes: v.array(change),
  values: v.optional(v.array(v.tuple([v.string(), v.array(change)]))),
});
const tracedFile = v.object({
  trace: v.optional(v.pipe(v.array(tracedTick), v.minLength(1), v.maxLength(MOST_TICKS))),
});

type Change = v.InferOutput<typeof change>;
type TracedTick = v.InferOutput<typeof tracedTick>;

function changesBetween(before: PartValues, after: PartValues): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => [name, after.get(name) ?? null]);
}

function apply(values: Map<string, string>, changes: readonly Change[]): void {
  for (const [name, value] of changes) {
    if (value === null) values.delete(name);
    else values.set(name, value);
  }
}

function parse(text: string): object {
  return JSON.parse(text.replace(/^\ufeff/, ''));
}

/**
 * A replay's text with a trace added: the state on each of up to 600 ticks. A replay alone has one
 * hash a second. A trace lets another machine, or another build, find the very tick and field that differ.
 */
export function withTrace(replay: string, moments: Iterable<Moment>): string {
  const trace: TracedTick[] = [];
  const known = new Map<string, PartValues>();
  let lastHashes: PartValues = new Map();
  let room = Math.min(MOST_TEXT, (MAX_REPLAY_BYTES - replay.length) / 8);
  for (const moment of moments) {
    const latest = new Map(Object.entries(moment.hashes()));
    const hashes = changesBetween(lastHashes, latest);
    lastHashes = latest;
    const values = (room > 0 ? hashes : []).map(([part]): [string, Change[]] => {
      const now = moment.valuesOf(part) ?? new Map();
      const changes = changesBetween(known.get(part) ?? new Map(), now);
      known.set(part, now);
      return [part, changes];
    });
    room -= JSON.stringify(values).length;
    const count = trace.push({ tick: moment.tick, hashes, values: room > 0 ? values : undefined });
    if (count === MOST_TICKS) break;
  }
  return `${JSON.stringify({ ...parse(replay), trace: trace.length > 0 ? trace : undefined })}\n`;
}

function* momentsIn(trace: readonly TracedTick[]): Generator<Moment, void> {
  const hashes = new Map<string, string>();
  const parts = new Map<string, Map<string, string>>();
  for (const { tick, hashes: changed, values } of trace) {
    apply(hashes, changed);
    for (const [part, changes] of values ?? []) {
      const known = parts.get(part) ?? new Map<string, string>();
      parts.set(part, known);
      apply(known, changes);
    }
    yield {
      tick,
      hashes: () => Object.fromEntries(hashes),
      valuesOf: (part) => values && (parts.get(part) ?? new Map()),
    };
  }
}

/** The moments in a replay's trace, if it has one. Check the text with `readReplay` first. */
export function readTrace(replay: string): Iterable<Moment> | undefined {
  const { success, output, issues } = v.safeParse(tracedFile, parse(replay), { abortEarly: true });
  if (!success) throw new Error(`The replay's trace is malformed, at "${v.getDotPath(issues[0])}"`);
  const { trace } = output;
  return trace && { [Symbol.iterator]: () => momentsIn(trace) };
}
