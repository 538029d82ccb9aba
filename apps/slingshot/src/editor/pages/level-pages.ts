// The pages round the editor: the list of drafts, sharing a level, and opening somebody else's.

import { fillText, type LocalText } from '@playhead/input';
import type { MenuEntry, Page, Shell } from '@playhead/shell';
import type { CustomLevel } from '../../sim/format/level';
import { piecesOf } from '../../sim/format/pieces';
import { button, element, painted } from '../../view/pages/dom';
import { TEXTS } from '../../view/texts/play';
import { Painter } from '../board/drawing';
import type { Draft } from '../drafts';
import { type SharedLevel, writeLevelFile } from '../sharing/level-file';
import { FILE_ENDING } from '../sharing/marks';
import { EDITOR, PAGES } from '../texts';
import { icon } from './icons';

const THUMBNAIL = { top: 640, soil: 60 };

function titleOf({ title }: CustomLevel): LocalText {
  return title.trim() || TEXTS.untitled;
}

function backEntry({ words, back }: Shell): MenuEntry {
  return { id: 'back', label: words('back'), onSelect: back };
}

function thumbnailOf(
  level: CustomLevel,
  pixels: number,
  painter = new Painter(pixels / 1000),
): HTMLElement {
  const canvas = painted(
    level.width,
    THUMBNAIL.top + THUMBNAIL.soil,
    pixels / level.width,
    (context) => {
      context.translate(0, THUMBNAIL.top);
      painter.drawPlace(context, level);
      painter.drawPieces(context, level.pieces, level.world);
      painter.drawGround(context, level);
    },
  );
  canvas.className = 'editor-thumbnail';
  return canvas;
}

export interface DraftActions {
  create(): void;
  edit(draft: Draft): void;
  remove(draft: Draft): void;
  openFile(file: File): void;
}

function removalPage(shell: Shell, draft: Draft, remove: () => void): Page {
  function onSelect(): void {
    remove();
    shell.back();
  }
  return {
    name: 'question',
    title: fillText(PAGES.askRemove, { title: titleOf(draft.level) }),
    body: [PAGES.noUndo],
    footer: [backEntry(shell), { id: 'delete-draft', label: EDITOR.remove, onSelect }],
  };
}

function chooseFile(onChosen: (file: File) => void): void {
  const picker = element('input', { type: 'file', accept: '.json,application/json' });
  picker.addEventListener('change', () => picker.files?.[0] && onChosen(picker.files[0]));
  picker.click();
}

export function draftsPage(shell: Shell, drafts: readonly Draft[], actions: DraftActions): Page {
  const { text } = shell.words;
  const painter = new Painter(0.3);
  const cards = drafts.map((draft) => {
    const title = titleOf(draft.level);
    const label = text(fillText(PAGES.removeOne, { title }));
    const ask = (): void =>
      shell.open(() => removalPage(shell, draft, () => actions.remove(draft)));
    return element(
      'div',
      { class: 'editor-draft' },
      button(
        `draft-${draft.id}`,
        {},
        () => actions.edit(draft),
        thumbnailOf(draft.level, 300, painter),
        element('b', {}, text(title)),
        element('small', {}, text(draft.proof ? PAGES.won : PAGES.notWon)),
      ),
      button(
        `remove-${draft.id}`,
        { class: 'playhead-icon-button', 'aria-label': label, title: label },
        ask,
        icon('remove'),
      ),
    );
  });
  return {
    name: 'drafts',
    title: EDITOR.name,
    body: [
      cards.length > 0 ? element('div', { class: 'editor-drafts' }, ...cards) : PAGES.noDrafts,
    ],
    footer: [
      { id: 'new-level', label: PAGES.create, onSelect: actions.create },
      { id: 'open-level', label: PAGES.openFile, onSelect: () => chooseFile(actions.openFile) },
      backEntry(shell),
    ],
  };
}

function download(shared: SharedLevel): void {
  const href = URL.createObjectURL(
    new Blob([writeLevelFile(shared)], { type: 'application/json' }),
  );
  const name = shared.level.title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'shooting-stars';
  element('a', { href, download: `${name}${FILE_ENDING}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `link` is undefined where the game runs from a file, whose address is no use to anybody else. */
export function sharePage(shell: Shell, shared: SharedLevel, link: string | undefined): Page {
  const { words, note } = shell;
  const shown = element('p', { class: 'playhead-message playhead-link' }, link ?? '');
  function refused(): void {
    getSelection()?.selectAllChildren(shown);
    note(words('link.copyRefused'));
  }
  // A page that is not secure has no clipboard at all.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(shown.textContent);
  const onCopy = (): unknown => copy().then(() => note(words('link.copied')), refused);
  return {
    name: 'level',
    title: titleOf(shared.level),
    body: [thumbnailOf(shared.level, 700), PAGES.aboutSharing, link !== undefined && shown],
    footer: [
      ...(link === undefined ? [] : [{ id: 'copy', label: words('link.copy'), onSelect: onCopy }]),
      { id: 'save-level', label: PAGES.saveFile, onSelect: () => download(shared) },
      backEntry(shell),
    ],
  };
}

/** A level that has come in a link or a file, and whose proof has been played. */
export function arrivalPage(
  shell: Shell,
  { level, proof }: SharedLevel,
  win: string,
  edit: () => void,
): Page {
  const summary = fillText(PAGES.arrived, {
    grumps: piecesOf(level, 'grump', 'flier').length,
    stars: level.ammo.length,
    shots: proof.shots.length,
  });
  return {
    name: 'level',
    title: titleOf(level),
    body: [
      thumbnailOf(level, 700),
      summary,
      { id: 'watch-win', label: PAGES.watch, onSelect: () => shell.watch(win) },
      { id: 'edit-copy', label: PAGES.editCopy, onSelect: edit },
    ],
    footer: [
      { id: 'play-level', label: shell.words('play'), onSelect: () => shell.play({ data: level }) },
      backEntry(shell),
    ],
    focus: 'play-level',
  };
}
