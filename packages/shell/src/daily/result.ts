import type { MenuEntry, Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { backEntry } from '../menus/items';
import { listOf } from '../screens/entries';
import { DAY, dailyStart } from './days';
import type { LastDay } from './streak';
import { dailyWords } from './words';

const MINUTE = 60_000;

export const resultStyles = `
.playhead-page[data-page=daily] .playhead-panel { width: min(100%, 32em); }
[data-page=daily] .playhead-message { -webkit-user-select: all; user-select: all; }
[data-page=daily] .playhead-paragraph { font-size: .9em; }
[data-page=daily] .playhead-footer .playhead-button { flex: 1; min-width: fit-content; padding-inline: .6em; }
`;

/** A link to a file on this disk is no use to anyone else. */
function linkOf({ options: { shareUrl } }: Shell): string | undefined {
  if (!shareUrl && location.protocol === 'file:') return undefined;
  const address = (shareUrl ?? location.origin + location.pathname).split('#')[0];
  return `${address}${address.includes('?') ? '&' : '?'}daily`;
}

/** A few lines to paste into a chat. Its symbols show even where there is no emoji font. */
function resultText(shell: Shell, { date, streak, tries, best }: LastDay): string {
  const words = dailyWords(shell);
  const { level } = dailyStart(shell, date).options;
  return [
    [words.text(shell.options.title), words('daily.title'), date],
    [
      `${best.isWon ? '✔' : '★'} ${words('daily.points', { count: best.score })}`,
      level !== undefined && shell.words('levelNumber', { level }),
      best.summary?.[words.code],
    ],
    [`⚡ ${words('daily.streak', { count: streak })}`, words('daily.tries', { count: tries })],
    [linkOf(shell)],
  ]
    .map((parts) => parts.filter(Boolean).join(' · '))
    .join('\n')
    .trim();
}

/** The day's result, ready to copy. `again` starts another try, where the page should offer one. */
export function resultPage(shell: Shell, day: LastDay, again?: () => void): Page {
  const words = dailyWords(shell);
  const text = resultText(shell, day);
  const shown = element('p', 'message', [text]);
  const left = Math.ceil((DAY - (Date.now() % DAY)) / MINUTE);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      shell.note(words('daily.copied'));
    } catch {
      getSelection()?.selectAllChildren(shown);
      shell.note(words('daily.copyRefused'));
    }
  }
  // Closing the phone's sheet rejects too, and is no failure.
  const send = (): unknown =>
    navigator
      .share({ text })
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));
  return {
    name: 'daily',
    title: words('daily.title'),
    body: [shown, words('daily.next', { hours: Math.floor(left / 60), minutes: left % 60 })],
    footer: listOf<MenuEntry>(
      again && { id: 'again', label: words('daily.again'), onSelect: again },
      'share' in navigator && { id: 'send', label: words('daily.send'), onSelect: send },
      { id: 'copy', label: words('daily.copy'), onSelect: copy },
      backEntry(shell),
    ),
  };
}
