import type { PostedRun, Standing } from '@playhead/net';
import type { Page } from '../api/page';
import { element } from '../dom/element';
import { backEntry } from '../menus/items';
import { Answer } from './answer';
import { describeBoard } from './board-choice';
import { openBoards } from './boards-page';
import { entryRows } from './entry-list';
import type { Posting } from './outbox';
import type { Poster } from './poster';
import { explain } from './words';

function unpostedPage(poster: Poster, { error, isKept }: Posting): Page {
  const { shell, words, outbox } = poster;
  const name = 'standing';
  if (!error) return { name, title: words('boards.checking') };
  if (!error.canRetry)
    return { name, title: words('boards.notPosted'), body: [explain(error, words)] };
  return {
    name,
    title: words('boards.waiting'),
    body: [explain(error, words), words(isKept ? 'boards.kept' : 'boards.keptWhileOpen')],
    focus: 'back',
    footer: [
      { id: 'retry', label: words('boards.tryNow'), onSelect: () => outbox.send() },
      backEntry(shell),
    ],
  };
}

/** Opens the page that follows a run to the board, and then shows its rank and neighbours. */
export function openStanding(poster: Poster, posting: Posting): void {
  const { shell, client } = poster;
  const answer = new Answer<Standing>(() => poster.redraw());
  const reopen = (): void => openStanding(poster, posting);

  function postedPage({ id, rank, daily }: PostedRun): Page {
    const { words } = poster;
    const { options, players } = posting.run;
    if (!poster.own.read().some((entry) => entry.id === id)) {
      return { name: 'standing', title: words('boards.removed') };
    }
    answer.ask(String(poster.changes), () => client.standing(id, daily ? 'daily' : 'best'));
    const { value, error } = answer;
    const choice = { date: daily?.date, options, players };
    const board = [!daily && words('boards.allTime'), ...describeBoard(poster, choice)];
    const entries = value?.entries.map((entry) => ({ ...entry, players }));
    const onSelect = (): void => openBoards(poster, choice);
    return {
      name: 'standing',
      title: value
        ? words('boards.rankOf', { rank: value.rank, total: value.total })
        : words('boards.rank', { rank: daily?.rank ?? rank }),
      body: [
        element('p', 'label', [board.filter(Boolean).join(' · ')]),
        entries && element('div', 'rows', entryRows(poster, entries, reopen)),
        error !== undefined && explain(error, words),
        daily && words('boards.allTimeRank', { rank }),
      ],
      focus: 'back',
      footer: [{ id: 'boards', label: words('boards.title'), onSelect }, backEntry(shell)],
    };
  }

  poster.watched = posting;
  shell.open(() => (posting.posted ? postedPage(posting.posted) : unpostedPage(poster, posting)));
}
