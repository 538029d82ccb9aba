import type { MenuEntry, MenuItem } from '../api/page';
import type { Shell } from '../api/shell';
import { saveReplay } from '../replays/replay-file';
import { howToPlayPage } from './how-to-play';
import { levelSelectPage } from './level-select';

/** Leaves out the items whose condition failed. */
export function listOf<T extends MenuItem>(...items: readonly (T | false | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function restartEntry({ words, restart }: Shell): MenuEntry {
  return { id: 'restart', label: words('restart'), onSelect: restart };
}

export function mainMenuEntry({ words, showTitle }: Shell): MenuEntry {
  return { id: 'main-menu', label: words('mainMenu'), onSelect: showTitle };
}

export function howToPlayEntry(shell: Shell): MenuEntry {
  const onSelect = (): void => shell.open(() => howToPlayPage(shell));
  return { id: 'how-to-play', label: shell.words('howToPlay'), icon: 'help', onSelect };
}

export function levelSelectEntry(shell: Shell): MenuEntry | undefined {
  if (!shell.options.levels?.select) return undefined;
  const onSelect = (): void => shell.open(() => levelSelectPage(shell));
  return { id: 'level-select', label: shell.words('levelSelect'), onSelect };
}

export function saveReplayEntry({ game, words }: Shell, replay: string): MenuEntry {
  const onSelect = (): void => saveReplay(game.id, replay);
  return { id: 'save-replay', label: words('replay.save'), onSelect };
}
