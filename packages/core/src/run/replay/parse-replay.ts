import * as v from 'valibot';
import { describe } from '../../kernel/state/plain-data';
import { TICKS_PER_SECOND } from '../../kernel/time/timer';
import { FORMAT, MAX_REPLAY_BYTES, MAX_TICKS, type ReplayFile } from './format';
import { header, replayFile } from './schema';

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
    // The engine's message quotes the file, whose control characters a terminal would obey.
    const fault = (cause as Error).message.replace(/\p{Cc}+/gu, ' ');
    throw new Error(`The replay is cut short or damaged, and is not valid JSON (${fault})`, {
      cause,
    });
  }
}

function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = describe(issue.path?.map(({ key }) => key).join('.') ?? 'the file');
  if (issue.input === undefined) throw malformed(`${place} is missing`);
  throw malformed(`${place} can't be ${describe(issue.input)}`);
}

/** Reads a replay's text as far as can be done knowing only the game's id. */
export function parseReplay(gameId: string, text: string): ReplayFile {
  if (typeof text !== 'string') throw new Error(`A replay is text, not ${describe(text)}`);
  if (text.length > MAX_REPLAY_BYTES) {
    throw new Error('The replay is too large: the limit is 32 MB');
  }
  const data = parseJson(text);
  const { format, game } = checked(header, data);
  if (format > FORMAT) {
    throw new Error(`The replay is in a newer format (${format}) than this one reads (${FORMAT})`);
  }
  if (format < 1) throw malformed('"format" starts at 1');
  if (game !== gameId) {
    throw new Error(`The replay is from another game: ${describe(game)}, not "${gameId}"`);
  }
  const file = checked(replayFile, { finalHash: undefined, ...(data as object) });
  if (file.ticks > MAX_TICKS) throw new Error('The replay is too long: the limit is 24 hours');
  const seconds = Math.floor(file.ticks / TICKS_PER_SECOND);
  // A tick that crashed has no hash.
  const isCrashOnTheSecond = file.finalHash === undefined && file.ticks % TICKS_PER_SECOND === 0;
  if (file.hashes.length !== Math.max(0, seconds - Number(isCrashOnTheSecond))) {
    throw malformed(`it has ${file.hashes.length} hashes for ${seconds} seconds`);
  }
  if (file.hashes.some((hash) => typeof hash !== 'string')) throw malformed('a hash is not text');
  // The schema drops the fields that a game adds to its status.
  const { status } = data as ReplayFile;
  return { ...file, status: { ...status, score: status.score ?? Number.NaN } };
}
