import type { MenuEntry, Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { backEntry } from '../menus/items';
import { checkLinkable, packReplay } from '../replays/link';

function sharePage(shell: Shell, link: string): Page {
  const { words, note } = shell;
  const shown = element('p', 'message link', [link]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      note(words('link.copied'));
    } catch {
      getSelection()?.selectAllChildren(shown);
      note(words('link.copyRefused'));
    }
  }
  return {
    name: 'share',
    title: words('link.share'),
    body: [words('link.about'), shown],
    footer: [{ id: 'copy', label: words('link.copy'), onSelect: copy }, backEntry(shell)],
  };
}

/** Opens a page with a link that holds the whole replay. Nothing is uploaded. */
export function shareEntry(shell: Shell, replay: string): MenuEntry | undefined {
  const { shareUrl } = shell.options;
  // A link to a file on this disk is no use to anyone else.
  if (!shareUrl && location.protocol === 'file:') return undefined;
  async function share(): Promise<void> {
    checkLinkable(shell.game, replay);
    const address = shareUrl?.split('#')[0] ?? location.origin + location.pathname;
    const link = address + (await packReplay(replay));
    if (shell.screen === 'over') shell.open(() => sharePage(shell, link));
  }
  const label = shell.words('link.share');
  return { id: 'share-link', label, icon: 'link', onSelect: () => share().catch(shell.note) };
}
