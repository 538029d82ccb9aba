import { resolveStart } from '@playhead/core';
import type { BoardEntry } from '@playhead/net';
import type { MenuEntry, Page } from '../api/page';
import { DAY, dailyStart, dateAt, shortDate } from '../daily/days';
import { element } from '../dom/element';
import { heading, pressable, withId } from '../dom/widgets';
import { backEntry, entryButton } from '../menus/items';
import { listOf } from '../screens/entries';
import { Answer } from './answer';
import type { BoardChoice } from './board-choice';
import { entryRows } from './entry-list';
import { ownRunsPage } from './own-runs-page';
import type { Poster } from './poster';
import { explain } from './words';

const TOP = 20;
const DAYS_BACK = 30;

/** A board's best entries, and those round the player's own best where it is further down. */
interface Listing {
  readonly top: readonly BoardEntry[];
  readonly near: readonly BoardEntry[];
}

async function fetchListing(poster: Poster, choice: BoardChoice): Promise<Listing> {
  const { client, shell } = poster;
  const { date, options, players } = choice;
  const all = resolveStart(shell.game, { options }).options;
  const top = await client.top({ ...choice, limit: TOP });
  const isListed = ({ id }: { id: string }): boolean => top.some((entry) => entry.id === id);
  const [best] = poster.own
    .read()
    .filter((entry) => entry.rules === shell.game.rules && (!date || entry.date === date))
    .filter((entry) => (entry.players ?? 1) === players)
    .filter((entry) => Object.keys(all).every((name) => entry.options[name] === all[name]))
    .sort((a, b) => b.score - a.score);
  if (!best || isListed(best)) return { top, near: [] };
  // The top is worth showing even if the player's entry has gone.
  const standing = await client.standing(best.id, date ? 'daily' : 'best').catch(() => undefined);
  return { top, near: standing?.entries.filter((entry) => !isListed(entry)) ?? [] };
}

function stepper(
  { words }: Poster,
  id: string,
  label: string,
  step: (by: number) => void,
): HTMLElement {
  const arrow = (way: 'previous' | 'next', by: number): HTMLElement =>
    withId(
      `${way}-${id}`,
      pressable('icon-button', [], () => step(by), `${words(`boards.${way}`)} (${label})`),
    );
  return element('div', 'stepper', [
    arrow('previous', -1),
    element('b', '', [label]),
    arrow('next', 1),
  ]);
}

const wrapped = (value: number, min: number, max: number): number =>
  value < min ? max : value > max ? min : value;

/** Opens the screen of boards, from which those of every level, recent day and number of players can be reached. */
export function openBoards(poster: Poster, first: BoardChoice = {}): void {
  const { shell } = poster;
  const { game } = shell;
  const hasDays = (game.boards || undefined)?.daily;
  const dates = Array.from({ length: DAYS_BACK }, (_, ago) => dateAt(Date.now() - ago * DAY));
  const answer = new Answer<Listing>(() => poster.redraw());
  const { min: fewest = 1, max: most = 1 } = game.players ?? {};
  let { date, options = {}, players = fewest } = first;
  const reopen = (): void => openBoards(poster, { date, options, players });

  function pickers(level: number | undefined): HTMLElement {
    const { words } = poster;
    const ago = date ? dates.indexOf(date) : -1;
    const recent = [words('boards.allTime'), words('boards.today'), words('boards.yesterday')];
    const day = shortDate(date ?? dates[0], words.code);
    const days = stepper(
      poster,
      'day',
      date && (ago < 0 || ago > 1) ? day : recent[ago + 1],
      (by) => {
        date = dates[wrapped(ago + by, -1, DAYS_BACK - 1)];
        // The daily run is for the fewest players, so a day's other boards are empty.
        if (date) players = fewest;
        shell.refresh();
      },
    );
    const levels =
      level !== undefined &&
      stepper(poster, 'level', shell.words('levelNumber', { level }), (by) => {
        const { min, max } = game.options.level;
        // A day has one level, so another level is a board of all time.
        date = undefined;
        options = { ...options, level: wrapped(level + by, min, max) };
        shell.refresh();
      });
    const teams =
      most > fewest &&
      stepper(poster, 'players', words('boards.players', { count: players }), (by) => {
        date = undefined;
        players = wrapped(players + by, fewest, most);
        shell.refresh();
      });
    return element('div', 'pickers', [hasDays && days, levels, teams]);
  }

  function list(): HTMLElement[] {
    const { words } = poster;
    const { value, error } = answer;
    const say = (text: string): HTMLElement =>
      element('p', 'paragraph', [text], { role: 'status' });
    if (!value) return [say(error ? explain(error, words) : words('boards.loading'))];
    if (value.top.length === 0) return [say(words('boards.empty'))];
    return [value.top, value.near]
      .filter((entries) => entries.length > 0)
      .map((entries) => entries.map((entry) => ({ ...entry, players })))
      .map((entries) => element('div', 'rows', entryRows(poster, entries, reopen)));
  }

  function page(): Page {
    const { words, outbox } = poster;
    const choice = { date, players, options: date ? dailyStart(shell, date).options : options };
    answer.ask(JSON.stringify([choice, poster.changes]), () => fetchListing(poster, choice));
    const level = shell.options.levels && (choice.options.level ?? game.options.level.initial);
    function retry(): void {
      answer.forget();
      shell.refresh();
    }
    const footer = listOf<MenuEntry>(
      answer.error !== undefined && { id: 'retry', label: words('boards.tryNow'), onSelect: retry },
      poster.own.read().length + outbox.waiting.length > 0 && {
        id: 'own-runs',
        label: words('boards.own'),
        onSelect: () => shell.open(() => ownRunsPage(poster, reopen)),
      },
      backEntry(shell),
    );
    const parts = [
      heading(words('boards.title')),
      pickers(level),
      element('div', 'body', list()),
      element(
        'div',
        'footer',
        footer.map((entry) => entryButton(entry, 'button', shell.words)),
      ),
    ];
    return {
      name: 'boards',
      title: words('boards.title'),
      focus: hasDays ? 'next-day' : 'next-level',
      layout: [element('div', 'panel', parts)],
    };
  }

  shell.open(page);
}
