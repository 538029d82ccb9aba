import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element, fill, setText } from '../dom/element';
import { heading, pressable } from '../dom/widgets';
import { backEntry, entryButton } from '../menus/items';
import { removeKey, setKey } from './key-edits';

/** Some keys that can be changed. */
interface KeySet {
  readonly title: string;
  readonly controls: Shell['controls'];
  store(): void;
  /** Says why a key can't be had. */
  refuse?(code: string): string | undefined;
}

function ownKeys({ words, controls, changeSettings }: Shell): KeySet {
  const store = (): void => changeSettings({ keys: controls.overrides });
  return { title: words('keys.title'), controls, store };
}

/** Lists each action's keys, as buttons that change them, and a button that adds another. */
export function keysPage(
  shell: Shell,
  { title, controls, store, refuse }: KeySet = ownKeys(shell),
): Page {
  const { words } = shell;
  const editor = { controls, words };
  const message = element('p', 'key-message', [words('keys.help')], { role: 'status' });
  const lists = controls.keySlots().map(() => element('span', 'key-buttons'));
  let listening: HTMLElement | undefined;

  function listen(button: HTMLElement | undefined, text: string): void {
    listening = button;
    setText(message, text);
    draw();
  }

  function finish(text: string): void {
    store();
    listen(undefined, text);
  }

  function keyButton(id: string, action: string, place: number): HTMLElement {
    const button = pressable('key-button', [], () => {
      // Safari gives a clicked button no focus.
      button.focus();
      listen(button, words('keys.listening', { action }));
    });
    button.addEventListener('blur', () => {
      if (listening === button) listen(undefined, words('keys.help'));
    });
    button.addEventListener('keydown', (event) => {
      const isListening = listening === button;
      if (!isListening && event.key !== 'Delete' && event.key !== 'Backspace') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      // Firefox clicks a button as Space comes up, which would ask for a key again.
      button.addEventListener('keyup', (release) => release.preventDefault(), { once: true });
      if (isListening) finish(refuse?.(event.code) ?? setKey(editor, id, place, event.code));
      else finish(removeKey(editor, id, place));
    });
    return button;
  }

  /** Buttons are kept from one drawing to the next, so that the focus stays where it is. */
  function draw(): void {
    for (const [row, { id, label: action, keys }] of controls.keySlots().entries()) {
      const list = lists[row];
      while (list.children.length > keys.length + 1) list.lastElementChild?.remove();
      for (let place = 0; place <= keys.length; place++) {
        const button = list.children[place] ?? list.appendChild(keyButton(id, action, place));
        const key = place < keys.length ? controls.keyName(keys[place]) : undefined;
        button.ariaLabel = key ? words('keys.key', { action, key }) : words('keys.add', { action });
        button.toggleAttribute('data-listening', button === listening);
        button.toggleAttribute('data-adds', !key);
        if (button.textContent !== (key ?? '+'))
          fill(button, [element('kbd', 'key', [key ?? '+'])]);
      }
    }
  }

  function reset(): void {
    controls.resetKeys();
    finish(words('keys.wereReset'));
  }

  draw();
  const rows = controls
    .keySlots()
    .map(({ label }, row) => element('div', 'key-row', [element('span', '', [label]), lists[row]]));
  const footer = [{ id: 'reset', label: words('keys.reset'), onSelect: reset }, backEntry(shell)];
  const buttons = footer.map((entry) => entryButton(entry, 'button', words));
  // The message is outside the body, so that it stays in sight as the list scrolls.
  const panel = element('div', 'panel', [
    heading(title),
    message,
    element('div', 'body', [element('div', 'rows', rows)]),
    element('div', 'footer', buttons),
  ]);
  return { name: 'keys', title, layout: [panel] };
}
