import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { BoardStorage } from '../options';
import type { Database } from './database';
import { migrate } from './migrations';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import { Store } from './store';

function fileOf({ data = '.playhead' }: BoardStorage): string {
  return resolve(data, 'boards.sqlite');
}

async function connect(storage: BoardStorage): Promise<Database> {
  if (storage.database !== undefined) return openPostgres(storage.database);
  await mkdir(dirname(fileOf(storage)), { recursive: true });
  return openSqlite(fileOf(storage));
}

/** Opens the boards' database, and brings its tables up to date. */
export async function openStore(storage: BoardStorage): Promise<Store> {
  let database: Database | undefined;
  try {
    database = await connect(storage);
    await migrate(database);
    return new Store(database);
  } catch (cause) {
    await database?.close();
    // The address may hold a password.
    const place = storage.database === undefined ? fileOf(storage) : 'PostgreSQL';
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Can't open the boards in ${place}. ${message || code}`, { cause });
  }
}

/**
 * Removes any entry with its replay, whether or not servers are running, and gives what it was. If
 * there is no such entry, it gives `undefined`.
 */
export async function removeRun(
  id: string,
  storage: BoardStorage = {},
): Promise<{ game: string; name: string; score: number } | undefined> {
  if (storage.database === undefined && !existsSync(fileOf(storage))) {
    throw new Error(`There are no boards in ${dirname(fileOf(storage))}`);
  }
  const store = await openStore(storage);
  try {
    const run = await store.find(id);
    if (!run || !(await store.remove(run))) return undefined;
    return { game: run.game, name: run.name, score: run.score };
  } finally {
    await store.database.close();
  }
}
