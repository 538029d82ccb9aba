/** SQL whose values are `$1`, `$2` and so on, and then those values. Nothing else puts a value in SQL. */
export type Statement = readonly [sql: string, ...values: (string | number | null)[]];

/** What the boards need of SQLite or PostgreSQL. */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  query<Row>(statement: Statement): Promise<Row[]>;
  /**
   * Runs `claim` and, if it returns a row, all the others, as one transaction. Says whether it did.
   * Once that is answered, it is on the disk. Of two servers that race for a claim, one wins.
   */
  writeIf(claim: Statement, others: readonly Statement[]): Promise<boolean>;
  close(): Promise<void>;
}

/** Each dialect makes this table as it opens, in a way that is safe when several servers start at once. */
export const MIGRATIONS_TABLE =
  'CREATE TABLE IF NOT EXISTS playhead_migrations (number INTEGER PRIMARY KEY)';
