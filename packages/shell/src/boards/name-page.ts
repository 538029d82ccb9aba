import { checkBoardName, MAX_BOARD_NAME } from '@playhead/net';
import type { Page } from '../api/page';
import { element } from '../dom/element';
import { letterGrid } from '../dom/letter-grid';
import { textRow } from '../dom/text-row';
import { backEntry } from '../menus/items';
import type { Poster } from './poster';
import { explain } from './words';

/** Asks under which name to post. `onName` is given one that a board will take. */
export function namePage(poster: Poster, onName: (name: string) => void): Page {
  const { shell, words } = poster;
  const isTeam = shell.start.players > 1;
  const store = isTeam ? poster.teamName : poster.name;
  const known = store.read();
  const label = words(isTeam ? 'boards.names' : 'boards.name');
  const [nameRow, field] = textRow('name', label, known, MAX_BOARD_NAME);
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
    store.update(() => name);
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
    body: [
      nameRow,
      hasPad && letterGrid(field, words('boards.space'), words('boards.erase')),
      message,
    ],
    footer: [{ id: 'post', label: words('boards.post'), onSelect: post }, backEntry(shell)],
  };
}
