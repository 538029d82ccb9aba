import type { Game, RunScore } from '@playhead/core';
import { BoardError, type PostedRun } from '@playhead/net';
import type { Log } from '../options';
import { boardOn, type NewRun, type Store, type StoredRun } from '../storage/store';
import { boardOf, dayOf } from './board-name';
import type { Post } from './requests';

/** One who never heard the answer posts again, and is given the same entry. Anyone else has a copy. */
async function postedBefore(store: Store, run: NewRun): Promise<StoredRun> {
  const first = await store.findOriginal(run);
  if (!first) throw new BoardError('copy', 'This run was posted before, and has been removed');
  const isSamePlayer = first.owner === run.owner && (run.owner !== null || first.name === run.name);
  if (isSamePlayer) return first;
  throw new BoardError('copy', 'This run has already been posted');
}

/** Puts a run that has been played on its boards, if it counts. */
export async function enterRun(
  { store, log }: { readonly store: Store; readonly log: Log },
  game: Game,
  post: Post,
  result: RunScore,
): Promise<PostedRun> {
  if (!result.counts) throw new BoardError(result.code, result.error);
  const { score, start, fingerprint } = result;
  const places = { board: boardOf(game, start), day: dayOf(game, start, Date.now()) };
  const run = { ...post, ...places, game: game.id, score, fingerprint };
  const added = await store.add(run);
  if (added) log('posted', { game: game.id, id: added.id, score });
  const { id, board, day } = added ?? (await postedBefore(store, run));
  const posted = { id, score, rank: await store.rankOf(board, score) };
  if (day === null) return posted;
  return { ...posted, daily: { date: day, rank: await store.rankOf(boardOn(day, board), score) } };
}
