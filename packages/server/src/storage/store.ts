import { randomBytes } from 'node:crypto';
import type { BoardEntry, Standing } from '@playhead/net';
import type { Database, Statement } from './database';
import { countAll, countBetter, placeOf, recount } from './ranking';

const NEIGHBOURS = 3;
const RUN = 'SELECT id, game, name, score, place, board, day, owner FROM playhead_runs';
const ENTRIES = 'SELECT id, name, score FROM playhead_entries WHERE board = $1';

type Entry = Omit<BoardEntry, 'rank'>;

/** A run that counts, without its replay. */
export interface StoredRun extends Entry {
  readonly game: string;
  /** Where it sorts on its boards. */
  readonly place: string;
  /** Its board of all time. */
  readonly board: string;
  /** The date of the day's board that it is on too. */
  readonly day: string | null;
  /** A hash of the token that may remove it. */
  readonly owner: string | null;
}

export interface NewRun extends Omit<StoredRun, 'id' | 'place'> {
  readonly fingerprint: string;
  readonly replay: string;
}

/** Names one day's part of a board of all time. With no day, it is that board itself. */
export function boardOn(day: string | null, board: string): string {
  return day === null ? board : `${day} ${board}`;
}

function boardsOf({ board, day }: StoredRun): string[] {
  return day === null ? [board] : [board, boardOn(day, board)];
}

/** The boards, in either database. A server keeps nothing else, so any number can share one. */
export class Store {
  constructor(readonly database: Database) {}

  /** Adds a run, unless one with its fingerprint was ever added. */
  async add({ fingerprint, replay, ...given }: NewRun): Promise<StoredRun | undefined> {
    const id = randomBytes(10).toString('hex');
    const run = { ...given, id, place: placeOf(given.score, id) };
    const { game, name, score, place, board, day, owner } = run;
    const claim = `INSERT INTO playhead_fingerprints VALUES ($1, $2, $3)
      ON CONFLICT DO NOTHING RETURNING run`;
    const addRun = 'INSERT INTO playhead_runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)';
    const addEntry = 'INSERT INTO playhead_entries VALUES ($1, $2, $3, $4, $5)';
    const isNew = await this.database.writeIf(
      [claim, game, fingerprint, id],
      [
        [addRun, id, game, name, score, place, board, day, owner, replay],
        ...boardsOf(run).flatMap((each): Statement[] => [
          [addEntry, each, place, id, name, score],
          recount(each, score, 1),
        ]),
      ],
    );
    return isNew ? run : undefined;
  }

  /** Says whether the run was still there. */
  remove(run: StoredRun): Promise<boolean> {
    return this.database.writeIf(
      ['DELETE FROM playhead_runs WHERE id = $1 RETURNING id', run.id],
      boardsOf(run).flatMap((board): Statement[] => [
        ['DELETE FROM playhead_entries WHERE board = $1 AND place = $2', board, run.place],
        recount(board, run.score, -1),
      ]),
    );
  }

  async find(id: string): Promise<StoredRun | undefined> {
    // PostgreSQL fails on some text, such as a NUL.
    if (!/^[0-9a-f]{20}$/.test(id)) return undefined;
    return this.#first([`${RUN} WHERE id = $1`, id]);
  }

  findOriginal({ game, fingerprint }: NewRun): Promise<StoredRun | undefined> {
    const id = 'SELECT run FROM playhead_fingerprints WHERE game = $1 AND fingerprint = $2';
    return this.#first([`${RUN} WHERE id = (${id})`, game, fingerprint]);
  }

  async replayOf({ id }: StoredRun): Promise<string | undefined> {
    const sql = 'SELECT replay FROM playhead_runs WHERE id = $1';
    return (await this.#first<{ replay: string }>([sql, id]))?.replay;
  }

  top(board: string, limit: number): Promise<Entry[]> {
    return this.database.query([`${ENTRIES} ORDER BY place LIMIT $2`, board, limit]);
  }

  async rankOf(board: string, score: number): Promise<number> {
    return 1 + (await this.#count(countBetter(board, score)));
  }

  async standingOf(board: string, { id, name, score, place }: StoredRun): Promise<Standing> {
    const beside = (sql: string): Promise<Entry[]> =>
      this.database.query([`${ENTRIES} AND ${sql} LIMIT ${NEIGHBOURS}`, board, place]);
    const [above, below, total] = await Promise.all([
      beside('place < $2 ORDER BY place DESC'),
      beside('place > $2 ORDER BY place'),
      this.#count(countAll(board)),
    ]);
    const entries = await Promise.all(
      [...above.reverse(), { id, name, score }, ...below].map(async (entry) => ({
        ...entry,
        rank: await this.rankOf(board, entry.score),
      })),
    );
    return { rank: entries[above.length].rank, total, entries };
  }

  async #first<Row>(statement: Statement): Promise<Row | undefined> {
    return (await this.database.query<Row>(statement))[0];
  }

  async #count(statement: Statement): Promise<number> {
    // PostgreSQL gives a sum as text.
    return Number((await this.#first<{ count: number | string }>(statement))?.count);
  }
}
