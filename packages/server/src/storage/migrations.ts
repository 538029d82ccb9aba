import type { Database } from './database';

/** Where the two dialects differ. */
const DIALECTS = {
  sqlite: { key: 'TEXT', clustered: 'WITHOUT ROWID' },
  // Keys sort by their bytes, whatever the database's language.
  postgres: { key: 'TEXT COLLATE "C"', clustered: '' },
};

type Migration = (words: (typeof DIALECTS)['sqlite']) => string[];

/** By number. One that has been released is never changed: add the next. */
const MIGRATIONS: Readonly<Record<number, Migration>> = {
  1: ({ key, clustered }) => [
    // A row stays when its run is removed, so that nobody can post that run again.
    `CREATE TABLE playhead_fingerprints (
      game ${key} NOT NULL, fingerprint ${key} NOT NULL, run ${key} NOT NULL,
      PRIMARY KEY (game, fingerprint)
    ) ${clustered}`,
    `CREATE TABLE playhead_runs (
      id ${key} NOT NULL PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL,
      score DOUBLE PRECISION NOT NULL, place TEXT NOT NULL, board TEXT NOT NULL,
      day TEXT, owner TEXT, replay TEXT NOT NULL
    )`,
    `CREATE TABLE playhead_entries (
      board ${key} NOT NULL, place ${key} NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL,
      score DOUBLE PRECISION NOT NULL, PRIMARY KEY (board, place)
    ) ${clustered}`,
    `CREATE TABLE playhead_counts (
      board ${key} NOT NULL, prefix ${key} NOT NULL, digit ${key} NOT NULL, entries INTEGER NOT NULL,
      PRIMARY KEY (board, prefix, digit)
    ) ${clustered}`,
  ],
};

/** Runs each migration that the database lacks, whole or not at all. */
export async function migrate(database: Database): Promise<void> {
  const done = await database.query<{ number: number }>(['SELECT number FROM playhead_migrations']);
  const unknown = done.find(({ number }) => !MIGRATIONS[number]);
  if (unknown) throw new Error(`A newer Playhead wrote it (migration ${unknown.number})`);
  const claim = 'INSERT INTO playhead_migrations VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1';
  for (const [number, migration] of Object.entries(MIGRATIONS)) {
    const steps = migration(DIALECTS[database.dialect]).map((sql) => [sql] as const);
    await database.writeIf([claim, Number(number)], steps);
  }
}
