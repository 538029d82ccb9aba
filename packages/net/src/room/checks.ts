import { type Game, TICKS_PER_SECOND } from '@playhead/core';
import * as v from 'valibot';
import {
  MAX_LOG_LENGTH,
  MAX_MATCH_TICKS,
  MAX_NAME_LENGTH,
  MAX_PART_NAME,
  MAX_PARTS,
} from '../protocol/limits';
import { type JoinRequest, KIND, type ToServer, versionOf } from '../protocol/messages';
import { MatchError } from '../protocol/refusal';

const MAX_COUNT_IN = 10;
/** Control characters, and those that turn the direction of the text that follows. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

interface Schemas {
  readonly header: v.GenericSchema;
  readonly request: v.GenericSchema;
  readonly messages: Record<number, v.GenericSchema>;
}

function schemas(): Schemas {
  const header = v.object({ game: v.string(), version: v.string() });
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const key = v.pipe(v.string(), v.maxLength(64));
  const flag = v.optional(v.boolean());
  const name = v.pipe(
    v.string(),
    v.check(
      (text) => text.length <= 2 * MAX_NAME_LENGTH && [...text].length <= MAX_NAME_LENGTH,
      `a name has ${MAX_NAME_LENGTH} characters at most`,
    ),
    v.transform((text) => text.replace(UNPRINTABLE, '').trim()),
  );
  const seconds = v.pipe(
    v.array(v.string()),
    v.maxLength(MAX_MATCH_TICKS / TICKS_PER_SECOND),
    v.check((all) => all.join('').length <= MAX_LOG_LENGTH, 'the run is too long to go on from'),
  );
  const plan = v.object({
    seed: v.optional(v.number()),
    players: v.optional(v.number()),
    options: v.optional(v.record(key, v.number())),
    data: v.optional(v.unknown()),
    hasBots: flag,
    countIn: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_COUNT_IN))),
    seconds: v.optional(seconds),
  });
  const parts = v.pipe(
    v.record(v.pipe(v.string(), v.maxLength(MAX_PART_NAME)), key),
    v.maxEntries(MAX_PARTS),
  );
  const message = (...items: v.GenericSchema[]): v.GenericSchema =>
    v.strictTuple([v.number(), ...items]);
  return {
    header,
    request: v.object({
      ...header.entries,
      room: v.optional(key),
      isQuick: flag,
      sequel: v.optional(key),
      plan: v.optional(plan),
      name: v.optional(name),
      isWatcher: flag,
      isReady: flag,
      token: v.optional(key),
      player: v.optional(count),
      has: v.optional(v.object({ round: count, seconds: count })),
    }),
    messages: {
      [KIND.input]: message(count, v.array(v.number())),
      [KIND.ping]: message(count, count),
      [KIND.hash]: message(count, key),
      [KIND.parts]: message(count, parts),
      [KIND.ready]: message(v.boolean()),
      [KIND.ended]: message(),
    },
  };
}

const SCHEMAS = /* @__PURE__ */ schemas();

function checked<T>(schema: v.GenericSchema, given: unknown): T {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output as T;
  const [issue] = result.issues;
  const where = v.getDotPath(issue) ?? 'its body';
  throw new MatchError(
    'invalid',
    `The request is wrong at ${where}: ${issue.message}`.slice(0, 200),
  );
}

/** Checks what a client asks of a server that has these games, or throws a {@link MatchError}. */
export function checkRequest(
  games: readonly Game[],
  given: unknown,
): { game: Game; request: JoinRequest } {
  // The version comes first, since another protocol may shape the rest in any way.
  const header = checked<Pick<JoinRequest, 'game' | 'version'>>(SCHEMAS.header, given);
  const game = games.find(({ id }) => id === header.game);
  if (!game) throw new MatchError('invalid', 'The server does not have this game');
  if (header.version !== versionOf(game)) {
    throw new MatchError('version', `The server has another version of ${game.id}: reload`);
  }
  return { game, request: checked<JoinRequest>(SCHEMAS.request, given) };
}

export function isMessage(given: unknown): given is ToServer {
  const schema = Array.isArray(given) && typeof given[0] === 'number' && SCHEMAS.messages[given[0]];
  return Boolean(schema && v.is(schema, given));
}
