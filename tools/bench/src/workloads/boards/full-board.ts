import type { Database } from '../../../../../packages/server/src/storage/database';
import { countsOf, placeOf } from '../../../../../packages/server/src/storage/ranking';

export const BOARD = 'bench';
const ROWS_AT_ONCE = 200;

type Row = (string | number)[];

/** Seeded. Most are low and shared by many, and a long tail reaches a million. */
export function scoresOf(entries: number): number[] {
  const goldenRatio = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: entries }, (_, i) => Math.floor(1e6 * ((i * goldenRatio) % 1) ** 4));
}

async function insert(database: Database, table: string, rows: readonly Row[]): Promise<void> {
  const statements = [];
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    const some = rows.slice(first, first + ROWS_AT_ONCE);
    const blanks = some.map((row, i) => `(${row.map((_, j) => `$${i * row.length + j + 1}`)})`);
    statements.push([`INSERT INTO ${table} VALUES ${blanks}`, ...some.flat()] as const);
  }
  await database.writeIf(['SELECT 1'], statements);
}

/** Writes the board's rows in bulk, since a million commits of one entry would take an hour. */
export async function fillBoard(database: Database, scores: readonly number[]): Promise<void> {
  const batch = 100 * ROWS_AT_ONCE;
  const ties = new Map<number, number>();
  for (let first = 0; first < scores.length; first += batch) {
    const rows = scores.slice(first, first + batch).map((score, i) => {
      const id = (first + i).toString(16).padStart(8, '0').padEnd(20, '0');
      ties.set(score, (ties.get(score) ?? 0) + 1);
      return [BOARD, placeOf(score, id), id, `Player ${first + i}`, score];
    });
    await insert(database, 'playhead_entries', rows);
  }
  const counts = new Map<string, number>();
  for (const [score, entries] of ties) {
    for (const key of countsOf(score).map(String))
      counts.set(key, (counts.get(key) ?? 0) + entries);
  }
  const rows = [...counts].map(([key, entries]) => [BOARD, ...key.split(','), entries]);
  await insert(database, 'playhead_counts', rows);
}
