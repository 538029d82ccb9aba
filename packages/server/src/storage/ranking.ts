// Counting the rows above a score takes longer as a board grows. So each score is written as 16 hex
// digits, lower for a better score, and `playhead_counts` says how many entries go on from each
// prefix with each digit. A rank is then a sum of at most 16 × 15 counts, however large the board.

import type { Statement } from './database';

const ZERO = (1n << 63n) - 1n;
const DIGITS = 16;

function digitsOf(score: number): string {
  // Positive doubles are in the same order as their bits.
  const [size] = new BigUint64Array(Float64Array.of(Math.abs(score)).buffer);
  return (score > 0 ? ZERO - size : ZERO + size).toString(16).padStart(DIGITS, '0');
}

/** Text by which a board's entries sort: the best first, and of equals the earliest. */
export function placeOf(score: number, id: string): string {
  const microseconds = Math.round(1000 * (performance.timeOrigin + performance.now()));
  return digitsOf(score) + microseconds.toString(16).padStart(14, '0') + id.slice(0, 8);
}

/** The rows of `playhead_counts` that an entry is counted in, as a prefix and a digit. */
export function countsOf(score: number): [prefix: string, digit: string][] {
  const digits = digitsOf(score);
  // No rank sums an `f`, and a whole number ends in many. The first digit is kept for the total.
  return [...digits].flatMap((digit, i) =>
    digit === 'f' && i > 0 ? [] : [[digits.slice(0, i), digit] as [string, string]],
  );
}

/** Counts an entry in or out. Rows are taken shortest first, so that two writers never deadlock. */
export function recount(board: string, score: number, change: 1 | -1): Statement {
  const counts = countsOf(score);
  const rows = counts.map((_, i) => `($1, $${3 + 2 * i}, $${4 + 2 * i}, $2)`);
  return [
    `INSERT INTO playhead_counts VALUES ${rows.join()} ON CONFLICT (board, prefix, digit)
      DO UPDATE SET entries = playhead_counts.entries + excluded.entries`,
    board,
    change,
    ...counts.flat(),
  ];
}

const DEPTHS = [...Array(DIGITS).keys()];
const SUM = 'SELECT COALESCE(SUM(entries), 0) AS count FROM playhead_counts WHERE board = $1';
const BETTER = `${SUM} AND prefix IN (${DEPTHS.map((i) => `$${3 + i}`).join()})
  AND digit < substr($2, length(prefix) + 1, 1)`;

/** Gives the `count` of a board's entries with a better score. */
export function countBetter(board: string, score: number): Statement {
  const digits = digitsOf(score);
  return [BETTER, board, digits, ...DEPTHS.map((i) => digits.slice(0, i))];
}

/** Gives the `count` of all a board's entries. */
export function countAll(board: string): Statement {
  return [`${SUM} AND prefix = ''`, board];
}
