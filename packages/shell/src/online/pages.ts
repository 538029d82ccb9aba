import type { Match, MatchOptions } from '@playhead/net';
import type { MenuControl, MenuEntry, Page } from '../api/page';
import { element } from '../dom/element';
import { letterGrid } from '../dom/letter-grid';
import { textRow } from '../dom/text-row';
import { backEntry } from '../menus/items';
import { listOf, saveReplayEntry } from '../screens/entries';
import { codeIn, inviteLink } from './address';
import { lookOf, seatList } from './seat-list';
import type { Visit } from './visit';
import { explain } from './words';

const MAX_NAME_LENGTH = 24;

function numberRow(
  id: string,
  label: string,
  range: { min: number; max: number },
  chosen: Record<string, number>,
): MenuControl | false {
  const numbers = Array.from({ length: range.max - range.min + 1 }, (_, i) =>
    String(range.min + i),
  );
  chosen[id] ??= range.min;
  return (
    numbers.length > 1 && {
      id,
      label,
      value: String(chosen[id]),
      choices: Object.fromEntries(numbers.map((number) => [number, number])),
      onChange(value): void {
        chosen[id] = Number(value);
      },
    }
  );
}

/** A line of text, and what can be done with it. A gamepad gets them on a page with a grid of letters. */
function typedRows(
  { shell, words }: Visit,
  [row, field]: ReturnType<typeof textRow>,
  uses: readonly MenuEntry[] = [],
): (HTMLElement | MenuEntry)[] {
  if (shell.controls.device !== 'gamepad') return [row, ...uses];
  const label = row.textContent;
  const page = (): Page => ({
    name: 'letters',
    title: words('online.title'),
    body: [row, letterGrid(field, words('online.space'), words('online.erase'))],
    footer: [...uses, backEntry(shell)],
    focus: 'letter-A',
  });
  const id = `spell-${field.dataset.id}`;
  const detail = field.value || words('online.spell');
  return [{ id, label, detail, onSelect: () => shell.open(page) }];
}

/** Opens the room's page at once, and fills it when the server has answered. */
export async function enter(visit: Visit, choice: Partial<MatchOptions>): Promise<void> {
  const { shell } = visit;
  let isWanted = true;
  function leave(): void {
    isWanted = false;
    visit.leave();
    shell.back();
  }
  shell.open(() =>
    visit.match ? lobbyPage(visit, visit.match, leave) : joiningPage(visit, leave),
  );
  try {
    if (await visit.join(choice)) shell.refresh();
  } catch (error) {
    if (!isWanted) return;
    leave();
    shell.open(() => failurePage(visit, error));
  }
}

/** Where a player chooses how to play online. `chosen` outlasts the page. */
export function onlinePage(visit: Visit, chosen: Record<string, number>): Page {
  const { shell, words } = visit;
  const { game, options } = shell;
  const { min = 1, max = 1 } = game.players ?? {};
  const [nameRow, name] = textRow('name', words('online.name'), visit.name.read(), MAX_NAME_LENGTH);
  name.addEventListener('input', () => visit.name.update(() => name.value));
  const [codeRow, code] = textRow('code', words('online.code'), '', 500);
  function join(watch: boolean): void {
    if (code.value.trim()) void enter(visit, { room: codeIn(code.value).slice(0, 64), watch });
    else code.focus();
  }
  code.addEventListener('keydown', ({ key }) => key === 'Enter' && join(false));
  const uses = [
    { id: 'join', label: words('online.join'), onSelect: () => join(false) },
    { id: 'watch', label: words('online.watch'), onSelect: () => join(true) },
  ];
  const invite = (): Promise<void> =>
    enter(visit, {
      players: chosen.players,
      options: options.levels && { level: chosen.level },
      data: options.data,
    });
  const quick = (): Promise<void> =>
    enter(visit, { quick: true, players: chosen.players, data: options.data });
  return {
    name: 'online',
    title: words('online.title'),
    focus: 'quick',
    body: [
      ...typedRows(visit, [nameRow, name]),
      numberRow(
        'players',
        words('online.players'),
        { min: Math.min(Math.max(2, min), max), max },
        chosen,
      ),
      {
        id: 'quick',
        label: words('online.quick'),
        detail: words('online.quickAbout'),
        onSelect: quick,
      },
      {
        id: 'invite',
        label: words('online.invite'),
        detail: words('online.inviteAbout'),
        onSelect: invite,
      },
      options.levels && numberRow('level', shell.words('level'), game.options.level, chosen),
      ...typedRows(visit, [codeRow, code], uses),
    ],
  };
}

function joiningPage({ shell, words }: Visit, leave: () => void): Page {
  const cancel = { id: 'cancel', label: shell.words('cancel'), onSelect: leave };
  return { name: 'joining', title: words('online.joining'), footer: [cancel], onBack: leave };
}

function lobbyPage({ shell, words }: Visit, match: Match, leave: () => void): Page {
  const { room, seats, player, watchers } = match;
  const look = lookOf(shell, match);
  const count = seats.filter(({ isTaken }) => !isTaken).length;
  const isReady = player !== undefined && seats[player].isReady;
  const code = element('p', 'room-code', [room.replace(/^.{4}/, '$& ')]);
  const link = inviteLink(shell, room);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(() => shell.note(shell.words('link.copied')));
  const status = [
    match.connection === 'reconnecting' && words('online.reconnecting'),
    count > 0 ? words('online.waitingFor', { count }) : words('online.waitingForReady'),
    watchers > 0 && words('online.watchers', { count: watchers }),
  ];
  return {
    name: 'lobby',
    title: words('online.room'),
    body: [
      code,
      seatList(shell, match),
      element('p', 'paragraph', [status.filter(Boolean).join(' · ')], { role: 'status' }),
    ],
    footer: listOf<MenuEntry>(
      player !== undefined && {
        id: 'ready',
        label: words(isReady ? 'online.unready' : 'online.ready'),
        onSelect: () => match.setReady(!isReady),
      },
      // A page on plain http has no clipboard. The link is then shown, to be copied by hand.
      {
        id: 'copy',
        label: shell.words('link.copy'),
        onSelect: () =>
          Promise.resolve()
            .then(copy)
            .catch(() => shell.note(link)),
      },
      { id: 'leave', label: words('online.leave'), onSelect: leave },
    ),
    focus: 'ready',
    onBack: leave,
    update: () => look !== lookOf(shell, match) && shell.refresh(),
  };
}

/** Says why a room can't be joined, or why the match in it has stopped. */
export function failurePage(visit: Visit, error: unknown, match?: Match): Page {
  const { shell, words } = visit;
  const { code } = error as { code?: string };
  const mayGoOn = code === 'stopped' || code === 'unreachable' || code === 'replaced';
  const goOn = (): unknown =>
    match?.resume().then(
      () => {
        shell.back();
        shell.resume();
      },
      (cause) => shell.note(explain(cause, words)),
    );
  const back = match ? shell.showTitle : shell.back;
  return {
    name: 'disconnected',
    title: words(match ? 'online.closed' : 'online.title'),
    body: [explain(error, words)],
    footer: listOf<MenuEntry>(
      code === 'version' && {
        id: 'reload',
        label: words('online.reload'),
        onSelect: () => location.reload(),
      },
      match && mayGoOn && { id: 'go-on', label: words('online.goOn'), onSelect: goOn },
      match && match.sealedTick > 0 && saveReplayEntry(shell, match.replay()),
      { id: 'leave', label: match ? words('online.leave') : shell.words('back'), onSelect: back },
    ),
    isSudden: match !== undefined,
    onBack: back,
  };
}
