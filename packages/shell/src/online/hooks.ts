import type { Desync, MatchError } from '@playhead/net';
import type { Hooks, MenuEdit } from '../api/options';
import type { MenuEntry, MenuItem } from '../api/page';
import type { Shell } from '../api/shell';
import { letterGridStyles } from '../dom/letter-grid';
import { textRowStyles } from '../dom/text-row';
import { saveReplay } from '../replays/replay-file';
import { askedRoom, keptToken } from './address';
import { enter, failurePage, onlinePage } from './pages';
import { lookOf } from './seat-list';
import { Signs } from './signs';
import { onlineStyles } from './styles';
import { type OnlineOptions, Visit } from './visit';

/** The entries that would start another run, which only the whole room can. */
const ALONE_ONLY = ['restart', 'next-level', 'level-select', 'continue', 'saves'];

function menusOf(visit: Visit): Hooks['menus'] {
  const { shell } = visit;
  const chosen = {};
  const forMatch = (item: MenuItem): MenuItem | false =>
    !ALONE_ONLY.includes(item.id) &&
    (item.id === 'main-menu' ? { ...item, label: visit.words('online.leave') } : item);

  function title(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const onSelect = (): void => shell.open(() => onlinePage(visit, chosen));
    const entry = { id: 'online', label: visit.words('online.title'), onSelect };
    return items.flatMap((item) => (item.id === 'play' ? [item, entry] : [item]));
  }

  function pause(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const { match, words } = visit;
    if (!match) return items;
    const [resume, ...rest] = items;
    const onSelect = (): void => saveReplay(shell.game.id, match.replay());
    const save: MenuEntry = {
      id: 'save-replay',
      label: shell.words('replay.save'),
      icon: 'save',
      onSelect,
    };
    return [{ ...resume, detail: words('online.goesOn') }, ...rest.map(forMatch), save];
  }

  function ending(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const { match, words } = visit;
    if (!match) return items;
    const { player, seats, connection } = match;
    const all = seats.filter(({ isTaken }) => isTaken).length;
    const ready = seats.filter(({ isReady }) => isReady).length;
    const rematch = player !== undefined &&
      connection !== 'closed' && {
        id: 'rematch',
        label: words('online.rematch'),
        detail:
          ready === 0
            ? undefined
            : all < 2
              ? words('online.waitingFor', { count: 1 })
              : words('online.rematchAsked', { ready, all }),
        onSelect: () => match.setReady(!seats[player].isReady),
      };
    return [rematch, ...items.map(forMatch)];
  }

  return { title, pause, ending };
}

/** Adds online play to a loaded game. */
export function hooksOf(shell: Shell, options: OnlineOptions): Hooks {
  const visit = new Visit(shell, options);
  const signs = new Signs();
  let told: { error?: MatchError; desync?: Desync; look?: string } = {};
  shell.addStyles(textRowStyles + letterGridStyles + onlineStyles);
  shell.element.querySelector('.playhead-ui')?.prepend(signs.element);
  shell.signal.addEventListener('abort', () => visit.match?.leave());

  function tell(): void {
    const { match } = visit;
    if (!match) return;
    const { error, desync, phase, connection } = match;
    const look = lookOf(shell, match);
    // A failed attempt to go on is told by the page that offered it.
    const isNewFailure = error && !told.error && phase !== 'over' && shell.screen !== 'error';
    if (isNewFailure) shell.open(() => failurePage(visit, error, match));
    if (desync && !told.desync) {
      shell.note(
        visit.words('online.desync', { tick: desync.tick, parts: desync.parts.join(', ') }),
      );
    }
    if (shell.screen === 'over' && look !== told.look) shell.refresh();
    told = { error: connection === 'reconnecting' ? told.error : error, desync, look };
  }

  let room = askedRoom();
  return {
    menus: menusOf(visit),
    onFrame(): void {
      if (room !== undefined && shell.screen === 'title')
        void enter(visit, { room, token: keptToken() });
      room = undefined;
      visit.update();
      tell();
      signs.update(shell, visit.isOnScreen ? visit.match : undefined);
    },
  };
}
