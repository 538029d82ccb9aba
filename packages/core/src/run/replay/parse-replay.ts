import * as v from 'valibot';
import { describe, isRecord } from '../../kernel/state/plain-data';
import { exceedsBytes } from '../../kernel/state/utf8';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { checked, count, quotable, record, status } from '../files/schema';
import type { SavedState } from '../save/format';
import { decode, savedState } from '../save/read-state';
import { FORMAT, MAX_REPLAY_BYTES, MAX_RETUNINGS, MAX_TICKS, type ReplayFile } from './format';
import { NewerReplayError } from './newer-replay';
import { countCheckpoints } from './recording';

/** A replay file of any format, with its starting save read. */
export interface ParsedReplay extends ReplayFile {
  save?: SavedState;
}

const header = v.object({ format: count, game: v.string() });

const format1 = v.object({
  ...header.entries,
  engine: count,
  hashVersion: count,
  rules: count,
  seed: v.pipe(v.number(), v.safeInteger()),
  options: record<ReplayFile['options']>(),
  tuning: record(),
  ticks: count,
  inputs: record<ReplayFile['inputs']>(),
  hashes: v.custom<string[]>(Array.isArray),
  finalHash: v.optional(v.string()),
  status,
});

const format2 = v.object({
  ...format1.entries,
  players: v.pipe(count, v.minValue(1)),
  data: v.optional(v.unknown()),
  save: v.optional(v.unknown()),
  inputs: v.custom<ReplayFile['inputs']>((inputs) => isRecord(inputs) || Array.isArray(inputs)),
  retunings: v.array(v.object({ tick: count, tuning: record() })),
});

export function malformed(reason: string): Error {
  return new Error(`The replay is malformed: ${reason}`);
}

function parseJson(text: string): unknown {
  // `trim` also drops a byte-order mark.
  const json = text.trim();
  if (json === '') throw new Error('The replay file is empty');
  try {
    return JSON.parse(json);
  } catch (cause) {
    if (!json.startsWith('{')) {
      throw new Error('This is not a replay file: a replay is JSON, saved as UTF-8', { cause });
    }
    const fault = quotable(cause);
    throw new Error(`The replay is cut short or damaged, and is not valid JSON (${fault})`, {
      cause,
    });
  }
}

function readBody(format: number, data: unknown): ReplayFile {
  if (format === 1) return { ...checked(format1, data, malformed), players: 1, retunings: [] };
  if ((data as ReplayFile).retunings?.length > MAX_RETUNINGS) {
    throw new Error('The replay has too many retunings: the limit is 10,000');
  }
  return checked(format2, data, malformed);
}

function readStartingSave(json: unknown): SavedState {
  const fault = (reason: string): Error => malformed(`in its "save", ${reason}`);
  let state: unknown;
  try {
    state = decode(json);
  } catch (error) {
    throw fault(`the state is not written as Playhead writes it (${quotable(error)})`);
  }
  return checked(savedState, state, fault);
}

function checkLength({ save, ticks, hashes, finalHash, retunings }: ParsedReplay): void {
  const first = save?.tick ?? 0;
  if (ticks < first) throw malformed(`it ends on tick ${ticks}, before its save of tick ${first}`);
  if (ticks - first > MAX_TICKS) throw new Error('The replay is too long: the limit is 24 hours');
  const seconds = countCheckpoints(first, ticks);
  // A tick that crashed has no hash.
  const isCrashOnTheSecond = finalHash === undefined && ticks % TICKS_PER_SECOND === 0;
  if (hashes.length !== Math.max(0, seconds - Number(isCrashOnTheSecond))) {
    throw malformed(`it has ${hashes.length} hashes for ${seconds} seconds`);
  }
  if (hashes.some((hash) => typeof hash !== 'string')) throw malformed('a hash is not text');
  for (const [i, { tick }] of retunings.entries()) {
    const previous = retunings[i - 1]?.tick ?? first - 1;
    if (tick <= previous || tick > ticks)
      throw malformed(`a retuning at tick ${tick} is out of order`);
  }
}

/** Reads a replay's text as far as can be done knowing only the game's id. */
export function parseReplay(gameId: string, text: string): ParsedReplay {
  if (typeof text !== 'string') throw new Error(`A replay is text, not ${describe(text)}`);
  if (exceedsBytes(text, MAX_REPLAY_BYTES)) {
    throw new Error('The replay is too large: the limit is 32 MB');
  }
  const data = parseJson(text);
  const { format, game } = checked(header, data, malformed);
  if (format > FORMAT) {
    throw new NewerReplayError(
      `The replay is in a newer format (${format}) than this one reads (${FORMAT})`,
    );
  }
  if (format < 1) throw malformed('"format" starts at 1');
  if (game !== gameId) {
    throw new Error(`The replay is from another game: ${describe(game)}, not "${gameId}"`);
  }
  const body = readBody(format, data);
  const file = {
    ...body,
    save: body.save === undefined ? undefined : readStartingSave(body.save),
    status: { ...body.status, score: body.status.score ?? Number.NaN },
  };
  checkLength(file);
  return file;
}
