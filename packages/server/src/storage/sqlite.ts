import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { importPeer } from '../peers';
import { type Database, MIGRATIONS_TABLE, type Statement } from './database';

/**
 * SQLite blocks while it waits for the disk, so it has a thread apart from the one that seals ticks.
 * The thread's program is text so that it goes wherever this file is bundled.
 */
const THREAD = `
const { parentPort, workerData: { library, file, setUp } } = require('node:worker_threads');
const database = new (require(library))(file);
database.exec('PRAGMA busy_timeout = 10000');
for (let tries = 1; ; tries++) {
  try {
    database.exec(setUp);
    break;
  } catch (error) {
    // Turning on the log doesn't wait for another server that is doing the same.
    if (error.code !== 'SQLITE_BUSY' || tries === 100) throw new Error(error.message);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
}

const prepared = new Map();
function query([sql, ...values]) {
  if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql.replaceAll('$', '?')));
  return prepared.get(sql).all(values);
}

function writeIf(claim, others) {
  database.exec('BEGIN IMMEDIATE');
  try {
    const isClaimed = query(claim).length > 0;
    if (isClaimed) others.forEach(query);
    database.exec('COMMIT');
    return isClaimed;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

function close() {
  database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
}

parentPort.on('message', ([method, ...given]) => {
  try {
    parentPort.postMessage({ result: { query, writeIf, close }[method](...given) });
  } catch (error) {
    prepared.clear();
    parentPort.postMessage({ error: error.message });
  }
});
parentPort.postMessage({});
`;

const SET_UP = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; ${MIGRATIONS_TABLE}`;

interface Answer {
  readonly result?: unknown;
  readonly error?: string;
}

/** Opens a file, or makes it. Several processes of one machine can have it open. */
export async function openSqlite(file: string): Promise<Database> {
  const require = createRequire(import.meta.url);
  const library = await importPeer('libsql@0.5', async () => require.resolve('libsql'));
  const workerData = { library, file, setUp: SET_UP };
  const thread = new Worker(THREAD, { eval: true, workerData, execArgv: [] });
  await once(thread, 'message');

  /** The thread answers in the order that it was asked. */
  const waiting: ((answer: Answer) => void)[] = [];
  let failure: string | undefined;
  function fail(error: string): void {
    failure ??= error;
    for (const hear of waiting.splice(0)) hear({ error });
  }
  thread.on('message', (answer: Answer) => waiting.shift()?.(answer));
  thread.on('error', ({ message }) => fail(message));
  thread.on('exit', () => fail('The database is closed'));

  async function ask<T>(...message: unknown[]): Promise<T> {
    if (failure) throw new Error(failure);
    thread.postMessage(message);
    const { result, error } = await new Promise<Answer>((hear) => waiting.push(hear));
    if (error !== undefined) throw new Error(error);
    return result as T;
  }

  return {
    dialect: 'sqlite',
    query: <Row>(statement: Statement) => ask<Row[]>('query', statement),
    writeIf: (claim, others) => ask('writeIf', claim, others),
    async close(): Promise<void> {
      await ask('close').finally(() => thread.terminate());
    },
  };
}
