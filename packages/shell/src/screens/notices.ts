import type { MenuEntry, Page } from '../api/page';
import type { Crash } from '../api/runs';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { messageOf } from '../dom/message-of';
import { menuElements } from '../menus/items';
import { listOf, mainMenuEntry, restartEntry, saveReplayEntry } from './entries';
import { masthead } from './masthead';

/** What there is of the shell while it loads. */
type Loading = Pick<Shell, 'options' | 'words'>;

/** `report` takes the share that has loaded, from 0 to 1. */
export function loadingPage(shell: Loading): Page & { report(share: number): void } {
  const title = shell.words('loading');
  const bar = element('div', 'meter', [], { role: 'progressbar', 'aria-label': title });
  return {
    name: 'loading',
    title,
    layout: [masthead(shell, undefined), bar],
    report(share): void {
      bar.style.setProperty('--fill', String(share));
      bar.setAttribute('aria-valuenow', String(Math.round(share * 100)));
    },
  };
}

function errorPage(title: string, error: unknown, footer: readonly MenuEntry[]): Page {
  const message = element('p', 'message', [messageOf(error)], { role: 'alert' });
  return { name: 'error', title, body: [message], footer, isSudden: true };
}

export function failedStartPage({ words }: Pick<Shell, 'words'>, error: unknown): Page {
  const retry = { id: 'retry', label: words('error.retry'), onSelect: () => location.reload() };
  return errorPage(words('error.start'), error, [retry]);
}

export function crashPage(shell: Shell, { error, replay }: Crash): Page {
  const entries = listOf(
    replay !== undefined && saveReplayEntry(shell, replay),
    restartEntry(shell),
    mainMenuEntry(shell),
  );
  return errorPage(shell.words('error.stopped'), error, entries);
}

export function goodbyePage(shell: Shell): Page {
  const { words } = shell;
  const { main } = menuElements([mainMenuEntry(shell)], words);
  return {
    name: 'goodbye',
    title: words('goodbye'),
    layout: [masthead(shell, words('thanks')), main],
  };
}
