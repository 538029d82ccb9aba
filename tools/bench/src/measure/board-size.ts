import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../../../../packages/server/src/storage/open-store';
import type { Store } from '../../../../packages/server/src/storage/store';
import { startPostgres } from '../../../e2e/servers/processes.js';
import { count, progress } from '../report/text';
import { BOARD, fillBoard, scoresOf } from '../workloads/boards/full-board';
import { median } from './race';

const READINGS = 1000;
const PROOFS = 20;

export type DatabaseName = 'SQLite' | 'PostgreSQL';

/** The median milliseconds of each question. */
export interface BoardTimes {
  readonly top: number;
  readonly rank: number;
}

type CleanUps = (() => unknown)[];

async function openEmpty(name: DatabaseName, cleanUps: CleanUps): Promise<Store> {
  if (name === 'PostgreSQL') {
    const { url, stop } = await startPostgres();
    cleanUps.push(stop);
    return openStore({ database: url });
  }
  const data = mkdtempSync(join(tmpdir(), 'playhead-bench-'));
  cleanUps.push(() => rmSync(data, { recursive: true }));
  return openStore({ data });
}

/** A quick answer counts only if it is the one that looking at every score gives. */
async function prove(store: Store, scores: readonly number[]): Promise<void> {
  const best = Float64Array.from(scores).sort().slice(-10).reverse();
  const top = (await store.top(BOARD, 10)).map(({ score }) => score);
  if (top.join() !== best.join()) throw new Error(`The top ten are wrong: ${top}`);
  for (const score of scores.slice(0, PROOFS)) {
    const rank = 1 + scores.filter((other) => other > score).length;
    if ((await store.rankOf(BOARD, score)) !== rank) throw new Error(`Wrong rank for ${score}`);
  }
}

async function timed(ask: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await ask();
  return performance.now() - start;
}

/** Times a board of each size by turns, each in a database of its own, with no HTTP to hide the cost. */
export async function timeBoards(
  name: DatabaseName,
  sizes: readonly number[],
): Promise<BoardTimes[]> {
  const cleanUps: CleanUps = [];
  try {
    const boards = [];
    for (const size of sizes) {
      progress(`boards: ${count(size)} entries in ${name}`);
      const store = await openEmpty(name, cleanUps);
      cleanUps.push(() => store.database.close());
      const scores = scoresOf(size);
      await fillBoard(store.database, scores);
      // PostgreSQL would have done this by itself while a real board grew.
      if (name === 'PostgreSQL') await store.database.query(['ANALYZE']);
      await prove(store, scores);
      boards.push({ store, scores, tops: [] as number[], ranks: [] as number[] });
    }
    for (let i = 0; i < READINGS; i++) {
      for (const { store, scores, tops, ranks } of boards) {
        tops.push(await timed(() => store.top(BOARD, 10)));
        ranks.push(await timed(() => store.rankOf(BOARD, scores[i % scores.length])));
      }
    }
    return boards.map(({ tops, ranks }) => ({ top: median(tops), rank: median(ranks) }));
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
