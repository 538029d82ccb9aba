import type { Pool, PoolClient } from 'pg';
import { importPeer } from '../peers';
import { type Database, MIGRATIONS_TABLE, type Statement } from './database';

/** Any number will do, so long as every server uses the same. */
const SET_UP_LOCK = 0x706c6179;

async function query<Row>(on: Pool | PoolClient, [sql, ...values]: Statement): Promise<Row[]> {
  return (await on.query(sql, values)).rows;
}

async function writeIf(
  pool: Pool,
  claim: Statement,
  others: readonly Statement[],
): Promise<boolean> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const isClaimed = (await query(client, claim)).length > 0;
    for (const statement of isClaimed ? others : []) await query(client, statement);
    await client.query('COMMIT');
    client.release();
    return isClaimed;
  } catch (error) {
    // Dropping the connection rolls back, whether or not it still works.
    client.release(true);
    throw error;
  }
}

export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error("A database's address is like postgres://user:password@host/name");
  }
  const { default: pg } = await importPeer('pg@8', () => import('pg'));
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    query_timeout: 30_000,
    // Frees the rows that a machine held when it lost power.
    idle_in_transaction_session_timeout: 30_000,
  });
  // A broken connection fails the query that uses it. Unheard, it would also end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  try {
    await writeIf(pool, ['SELECT pg_advisory_xact_lock($1)', SET_UP_LOCK], [[MIGRATIONS_TABLE]]);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    dialect: 'postgres',
    query: (statement) => query(pool, statement),
    writeIf: (claim, others) => writeIf(pool, claim, others),
    close: () => pool.end(),
  };
}
