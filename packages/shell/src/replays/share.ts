import { element } from '../dom/element';
import { messageOf } from '../dom/message-of';
import { button } from '../dom/widgets';
import { panelElement } from '../screens/page';
import type { Equipment } from '../session/session';
import { packReplay } from './link';

/** Opens a page with a link that holds the whole replay. Nothing is uploaded. */
export async function shareReplay({ menus, notes }: Equipment, replay: string): Promise<void> {
  try {
    const link = location.origin + location.pathname + (await packReplay(replay));
    const shown = element('p', 'message link', [link]);
    const copy = button('Copy Link', async () => {
      try {
        await navigator.clipboard.writeText(link);
        notes.show('The link is copied.');
      } catch {
        getSelection()?.selectAllChildren(shown);
        notes.show('The browser refused to copy. The link is selected: copy it by hand.');
      }
    });
    const about = element('p', 'lines', [
      'Whoever opens this link sees your run, and can take it over.',
    ]);
    menus.open({
      element: panelElement(
        'share',
        'Share Link',
        [about, shown],
        [copy, button('Back', menus.back)],
      ),
    });
  } catch (error) {
    notes.show(messageOf(error));
  }
}
