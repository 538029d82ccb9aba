import { createHash } from 'node:crypto';
import { dailySeed, type Game, resolveStart } from '@playhead/core';
import { BoardError, checkBoardName } from '@playhead/net';
import { json, type RequestHandler } from 'express';
import { boardOn } from '../storage/store';
import { boardOf, dateOf } from './board-name';

const LARGEST_RUN = 2 * 2 ** 20;
/** With room for the quotes and line breaks that JSON escapes. */
const LARGEST_POST = 3 * 2 ** 20;
const USUAL_ENTRIES = 10;
const MOST_ENTRIES = 100;

type Query = Readonly<Record<string, unknown>>;

/** A run as it was posted, before it is played. */
export interface Post {
  readonly name: string;
  readonly replay: string;
  readonly owner: string | null;
}

/** Only a token's hash is kept, so that a copy of the database lets nobody remove an entry. */
export function ownerOf(token: unknown): string {
  if (typeof token !== 'string' || !/^[\w-]{16,128}$/.test(token)) {
    throw new BoardError('invalid', 'A token is 16 to 128 letters, digits, "-" or "_"');
  }
  return createHash('sha256').update(token).digest('hex');
}

function tooLarge(): BoardError {
  const error = new BoardError('tooLarge', 'The run is past the limit of 2 MB');
  return Object.assign(error, { status: 413 });
}

/** Parses a post's body as JSON, whatever type it claims to be. */
export function parseBody(): RequestHandler {
  const parse = json({ limit: LARGEST_POST, type: () => true });
  return (request, response, next) =>
    parse(request, response, (error) => next(error?.status === 413 ? tooLarge() : error));
}

export function readPost(body: Query | undefined): Post {
  const { name, replay, token } = body ?? {};
  if (typeof name !== 'string' || typeof replay !== 'string') {
    throw new BoardError(
      'invalid',
      'A run is posted as JSON with a "name" and a "replay", both text',
    );
  }
  const bytes = Buffer.from(replay);
  if (bytes.length > LARGEST_RUN) throw tooLarge();
  return {
    name: checkBoardName(name),
    // Through UTF-8 and back, it is the very text that a database can hold.
    replay: bytes.toString(),
    owner: token === undefined ? null : ownerOf(token),
  };
}

function numberIn(query: Query, name: string): number | undefined {
  const text = query[name];
  if (text === undefined) return undefined;
  if (typeof text === 'string' && /^-?\d{1,15}$/.test(text)) return Number(text);
  throw new BoardError('invalid', `${JSON.stringify(name.slice(0, 40))} must be one whole number`);
}

export function readLimit(query: Query): number {
  const limit = numberIn(query, 'limit') ?? USUAL_ENTRIES;
  if (limit >= 1 && limit <= MOST_ENTRIES) return limit;
  throw new BoardError('invalid', `"limit" must be from 1 to ${MOST_ENTRIES}`);
}

function optionsIn(game: Game, query: Query): Record<string, number | undefined> {
  const names = Object.keys(query).filter((name) => name === 'level' || name.startsWith('option.'));
  const options = Object.fromEntries(
    names.map((name) => [name.replace(/^option\./, ''), numberIn(query, name)]),
  );
  // A game with no levels has just the first.
  if (options.level === 1 && !game.options.level) delete options.level;
  return options;
}

/** The name of the board that a query asks for. */
export function readBoard(game: Game, query: Query, isDaily: boolean): string {
  try {
    const day = isDaily ? String(query.date ?? dateOf(Date.now())) : null;
    const start = resolveStart(game, {
      seed: day === null ? undefined : dailySeed(game, day),
      options: optionsIn(game, query),
      players: numberIn(query, 'players'),
      rules: numberIn(query, 'rules'),
    });
    return boardOn(day, boardOf(game, start));
  } catch (cause) {
    const isNewer = Number(query.rules) > game.rules;
    throw new BoardError(isNewer ? 'version' : 'invalid', (cause as Error).message, { cause });
  }
}
