import type { MountOptions } from '../api/options';
import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { endingPage } from './ending';
import { crashPage, goodbyePage } from './notices';
import { pausePage } from './pause';
import { titlePage } from './title';
import { viewerPage } from './viewer';

/** What draws the screen that the shell is on. A run in play has no page. */
export function pageFor(shell: Shell, own: MountOptions['screens'] = {}): (() => Page) | undefined {
  const { outcome, playback, crash } = shell;
  switch (shell.screen) {
    case 'title':
      return () => (own.title ?? titlePage)(shell);
    case 'paused':
      return () => (own.paused ?? pausePage)(shell);
    case 'over':
      return outcome && (() => own.over?.(shell) ?? endingPage(shell, outcome));
    case 'replay':
      return playback && (() => viewerPage(shell, playback));
    case 'error':
      return crash && (() => crashPage(shell, crash));
    case 'goodbye':
      return () => goodbyePage(shell);
    default:
      return undefined;
  }
}
