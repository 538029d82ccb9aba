import type { Hooks, MenuEdit } from '../api/options';
import type { MenuEntry, MenuItem } from '../api/page';
import type { Outcome } from '../api/runs';
import type { Shell } from '../api/shell';
import { dateOfRun } from '../daily/days';
import { letterGridStyles } from '../dom/letter-grid';
import { textRowStyles } from '../dom/text-row';
import { Race } from '../ghosts/race';
import { races, racingHooks } from '../ghosts/racing';
import type { BoardChoice } from './board-choice';
import { openBoards } from './boards-page';
import { namePage } from './name-page';
import { MOST_WAITING, type Posting } from './outbox';
import { Poster } from './poster';
import { openStanding } from './standing-page';
import { boardsStyles } from './styles';

/** The server decides. This only spares the player an offer that it is sure to refuse. */
function mayCount({ game, start }: Shell, { isFair, status }: Outcome): boolean {
  const { needsWin } = game.boards || {};
  const isPlain = start.data === undefined && start.rules === game.rules;
  return isFair && isPlain && (!needsWin || status.phase === 'won');
}

function menusOf(poster: Poster): Record<'title' | 'ending', MenuEdit> {
  const { shell, outbox } = poster;
  const postings = new WeakMap<Outcome, Posting>();

  const boardsEntry = (choice?: BoardChoice): MenuEntry => ({
    id: 'boards',
    label: poster.words('boards.short'),
    icon: 'trophy',
    onSelect: () => openBoards(poster, choice),
  });

  function post(outcome: Outcome, replay: string, name: string): void {
    if (outbox.waiting.length >= MOST_WAITING) {
      shell.note(poster.words('boards.tooMany', { count: MOST_WAITING }));
      return;
    }
    const { runId: key, status } = outcome;
    const { options, players } = shell.start;
    const run = { key, name, replay, score: status.score, options: { ...options }, players };
    const posting = { run, isKept: false };
    postings.set(outcome, posting);
    void outbox.add(posting);
    shell.back();
    openStanding(poster, posting);
  }

  /** A run that has been discarded or removed can be posted again. */
  function postingOf(outcome: Outcome): Posting | undefined {
    const posting = postings.get(outcome);
    if (!posting?.posted) {
      const isRefused = posting?.error?.canRetry === false && posting.error.code !== 'name';
      return posting && (isRefused || outbox.waiting.includes(posting)) ? posting : undefined;
    }
    return poster.own.read().some(({ id }) => id === posting.posted?.id) ? posting : undefined;
  }

  function postEntry(outcome: Outcome, replay: string): MenuEntry {
    const { words } = poster;
    const posting = postingOf(outcome);
    const id = 'post-score';
    if (!posting) {
      const onName = (name: string): void => post(outcome, replay, name);
      const onSelect = (): void => shell.open(() => namePage(poster, onName));
      return { id, label: words('boards.post'), onSelect };
    }
    const { posted, error } = posting;
    const onSelect = (): void => openStanding(poster, posting);
    if (posted) return { id, label: words('boards.rank', posted.daily ?? posted), onSelect };
    if (error && !error.canRetry) return { id, label: words('boards.notPosted'), onSelect };
    return { id, label: words('boards.post'), detail: words('boards.waiting'), onSelect };
  }

  function ending(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const { outcome, start, game } = shell;
    if (start.data !== undefined) return items;
    if (outcome?.replay === undefined || !mayCount(shell, outcome)) {
      const date = (game.boards || undefined)?.daily ? dateOfRun(shell, Date.now()) : undefined;
      return [boardsEntry({ date, options: start.options, players: start.players }), ...items];
    }
    const after = 1 + items.findIndex(({ id }) => id === 'restart');
    return [...items.slice(0, after), postEntry(outcome, outcome.replay), ...items.slice(after)];
  }

  return { title: (items) => [boardsEntry(), ...items], ending };
}

/** Adds the boards to a loaded game. */
export function hooksOf(shell: Shell, server: string): Hooks {
  // A game with no ghosts can race an entry too, against its score in the HUD.
  const shared = races.get(shell);
  const race = shared ?? new Race(shell);
  const racing: Hooks = shared ? {} : racingHooks(shell, race);
  const poster = new Poster(shell, race, server);
  const { title, ending } = menusOf(poster);
  shell.addStyles(textRowStyles + letterGridStyles + boardsStyles);
  window.addEventListener('online', () => poster.outbox.send(), { signal: shell.signal });

  return {
    ...racing,
    menus: {
      ...racing.menus,
      title,
      ending(items): ReturnType<MenuEdit> {
        const raced = racing.menus?.ending?.(items, shell) as readonly MenuItem[] | undefined;
        return ending(raced ?? items, shell);
      },
    },
    onReady: () => void poster.outbox.resume(),
    onFrame(): void {
      racing.onFrame?.(shell);
      const { reopen } = poster;
      if (!reopen || shell.screen === 'replay') return;
      poster.reopen = undefined;
      if (shell.screen === 'title' || shell.screen === 'over') reopen();
    },
  };
}
