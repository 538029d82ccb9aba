import { checkBoardName, MAX_BOARD_NAME } from '@playhead/net';
import type { Page } from '../api/page';
import { element } from '../dom/element';
import { textRow } from '../dom/text-row';
import { pressable, withId } from '../dom/widgets';
import { backEntry } from '../menus/items';
import type { Poster } from './poster';
import { type BoardsWords, explain } from './words';

const LETTERS = 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789-_.';

/** A gamepad can't type, so it gets the letters as buttons. */
function letterGrid(field: HTMLInputElement, words: BoardsWords): HTMLElement {
  const key = (id: string, label: string, edit: (name: string[]) => string[]): HTMLElement =>
    withId(
      id,
      pressable('small-button', [label], () => {
        field.value = edit([...field.value])
          .slice(0, MAX_BOARD_NAME)
          .join('');
      }),
    );
  return element('div', 'letters', [
    ...[...LETTERS].map((letter) => key(`letter-${letter}`, letter, (name) => [...name, letter])),
    key('space', words('boards.space'), (name) => [...name, ' ']),
    key('erase', words('boards.erase'), (name) => name.slice(0, -1)),
  ]);
}

/** Asks under which name to post. `onName` is given one that a board will take. */
export function namePage(poster: Poster, onName: (name: string) => void): Page {
  const { shell, words } = poster;
  const known = poster.name.read();
  const [nameRow, field] = textRow('name', words('boards.name'), known, MAX_BOARD_NAME);
  const message = element('p', 'paragraph', [words('boards.public')], { role: 'status' });
  const hasPad = shell.controls.device === 'gamepad';

  function post(): void {
    let name: string;
    try {
      name = checkBoardName(field.value);
    } catch (error) {
      message.textContent = explain(error, words);
      if (!hasPad) field.focus();
      return;
    }
    poster.name.update(() => name);
    onName(name);
  }

  field.enterKeyHint = 'send';
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    // The same press would go on to work whatever has the focus next.
    event.preventDefault();
    event.stopPropagation();
    post();
  });
  return {
    name: 'post',
    title: words('boards.post'),
    focus: known ? 'post' : hasPad ? 'letter-A' : 'name',
    body: [nameRow, hasPad && letterGrid(field, words), message],
    footer: [{ id: 'post', label: words('boards.post'), onSelect: post }, backEntry(shell)],
  };
}
