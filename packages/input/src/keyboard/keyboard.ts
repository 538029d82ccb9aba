import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import type { KeyMap } from './key-map';

const SCROLLS = /^(Space|Arrow\w+|Page\w+|Home|End)$/;
const TEXT_FIELDS = 'input, textarea, select, [contenteditable]';
const CLOSES_MENUS = /^(Space|Enter|NumpadEnter|Escape)$/;

/** Presses whose default was prevented by controls, and not by a menu. Other controls may share them. */
const takenInPlay = new WeakSet<Event>();

/** Reports the keys that go down while the focus is in the game. */
export function hearKeyboard(
  { element, view, signal }: Page,
  board: Board,
  keys: KeyMap,
): { resume(): void } {
  /** Keys that went down in play. They stay the game's until they come up, even if a menu opens. */
  const claimed = new Set<string>();
  /** Keys that are down now and will count when play goes on. */
  const down = new Set<string>();

  function isShortcut(event: KeyboardEvent): boolean {
    const isFree = (name: string): boolean =>
      !keys.isBound(`${name}Left`) && !keys.isBound(`${name}Right`);
    return event.metaKey || (event.ctrlKey && isFree('Control')) || (event.altKey && isFree('Alt'));
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!repeat) {
      claimed.delete(code);
      board.use('keyboard');
    }
    // Otherwise fire, still held at Game Over, would click Restart.
    if (claimed.has(code)) event.preventDefault();
    if (isShortcut(event) || (event.composedPath()[0] as Element).closest(TEXT_FIELDS)) return;
    // A menu may have had this very event already, and closed.
    const isUsed = event.defaultPrevented && !takenInPlay.has(event);
    const isMenus = !board.isEnabled || isUsed;
    if (!repeat && !(isMenus && CLOSES_MENUS.test(code))) down.add(code);
    if (!board.isEnabled) return;
    if (!keys.isBound(code) && !SCROLLS.test(code)) return;
    // A key that a menu has just used to start the game is not the game's.
    const isSpent = repeat || isUsed;
    event.preventDefault();
    if (!isUsed) takenInPlay.add(event);
    claimed.add(code);
    if (!isSpent) board.hold(code, ({ id }) => keys.of(id).includes(code));
  }

  function release(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that come up while Command is down.
    for (const code of event.code.startsWith('Meta') ? [...down, event.code] : [event.code]) {
      board.release(code);
      down.delete(code);
    }
    // Firefox clicks a focused button as Space comes up.
    if (claimed.delete(event.code)) event.preventDefault();
  }

  function forget(): void {
    claimed.clear();
    down.clear();
  }

  element.addEventListener('keydown', press, { signal });
  view.addEventListener('keyup', release, { signal, capture: true });
  view.addEventListener('blur', forget, { signal });
  return {
    resume(): void {
      for (const code of down) board.resume(code, ({ id }) => keys.of(id).includes(code));
    },
  };
}
