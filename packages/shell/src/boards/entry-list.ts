import { readReplay } from '@playhead/core';
import type { BoardEntry } from '@playhead/net';
import type { MenuEntry, Page } from '../api/page';
import { element } from '../dom/element';
import { pressable, withId } from '../dom/widgets';
import { canRace } from '../ghosts/course';
import { backEntry } from '../menus/items';
import { ask } from '../saves/ask';
import { listOf } from '../screens/entries';
import type { Poster } from './poster';
import { explain } from './words';

/** An entry whose rank may not be known. `players` is its board's, and 1 by default. */
type Listed = Omit<BoardEntry, 'rank'> & { readonly rank?: number; readonly players?: number };

function entryPage(poster: Poster, entry: Listed, reopen: () => void): Page {
  const { id, name, score, rank, players = 1 } = entry;
  const { shell, words, client } = poster;
  const remark = players > 1 ? words('boards.noRace') : '';
  const status = element('p', 'paragraph', [remark], { role: 'status' });
  let isBusy = false;

  async function attempt(action: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    status.textContent = words('boards.loading');
    const failure = await action().catch((error) => explain(error, words));
    status.textContent = failure ?? remark;
    isBusy = false;
  }

  /** The player may have left the page by the time that the replay has come. */
  const withReplay = (use: (text: string) => void) => (): unknown =>
    attempt(() => client.replay(id).then((text) => void (status.isConnected && use(text))));

  function watch(text: string): void {
    shell.watch(text, name);
    if (shell.screen === 'replay') poster.reopen = reopen;
  }

  function race(text: string): void {
    const replay = readReplay(shell.game, text);
    if (canRace(shell.game, replay)) poster.race.against(replay, name);
    else shell.note(words('boards.error.version'));
  }

  async function remove(): Promise<void> {
    const about = `${name} · ${words.text(score)}`;
    if (!(await ask(shell, words('boards.askRemove'), about, words('boards.remove')))) return;
    try {
      await poster.remove(id);
      shell.note(words('boards.removed'));
      if (shell.element.querySelector('[data-page=entry]')) shell.back();
      else poster.redraw();
    } catch (error) {
      shell.note(explain(error, words));
    }
  }

  const isOwn = poster.own.read().some((own) => own.id === id);
  return {
    name: 'entry',
    title: rank === undefined ? words('boards.own') : words('boards.rank', { rank }),
    body: [
      element('p', 'entrant', [element('bdi', '', [name]), element('b', '', [words.text(score)])]),
      status,
    ],
    footer: listOf<MenuEntry>(
      { id: 'watch', label: words('boards.watch'), onSelect: withReplay(watch) },
      players === 1 && { id: 'race', label: words('boards.race'), onSelect: withReplay(race) },
      isOwn && { id: 'remove', label: words('boards.remove'), onSelect: remove },
      backEntry(shell),
    ),
  };
}

/** One line of a list. `place` is a rank, or empty. */
export function row(
  id: string,
  { place, name, remark, score }: Record<'place' | 'name' | 'remark' | 'score', string>,
  onPress: () => void,
): HTMLElement {
  const content = [
    place && element('i', '', [`${place} `]),
    element('bdi', '', [name]),
    element('small', '', [` ${remark} `]),
    element('b', '', [score]),
  ];
  return withId(id, pressable('row board-row', content, onPress));
}

/** Rows that each open an entry's page. `reopen` brings the list back after a replay. */
export function entryRows(
  poster: Poster,
  entries: readonly (Listed & { readonly remark?: string })[],
  reopen: () => void,
): HTMLElement[] {
  const { shell, words } = poster;
  const own = new Set(poster.own.read().map(({ id }) => id));
  return entries.map((entry) => {
    const { id, name, score, rank, remark } = entry;
    const isMarked = rank !== undefined && own.has(id);
    const texts = {
      place: rank === undefined ? '' : words.text(rank),
      name,
      remark: remark ?? (isMarked ? words('boards.you') : ''),
      score: words.text(score),
    };
    const made = row(`entry-${id}`, texts, () =>
      shell.open(() => entryPage(poster, entry, reopen)),
    );
    made.toggleAttribute('data-own', isMarked);
    made.toggleAttribute('data-podium', rank !== undefined && rank <= 3);
    return made;
  });
}
