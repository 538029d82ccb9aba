import type { Vector } from '@playhead/core';
import type { Page, Shell } from '@playhead/shell';
import { MOST } from '../../sim/format/level';
import type { Piece } from '../../sim/format/pieces';
import { button, element } from '../../view/pages/dom';
import { TEXTS } from '../../view/texts/play';
import { Board } from '../board/board';
import { Workbench } from '../board/workbench';
import type { Editing } from '../editing';
import { EDITOR, REFUSALS, TIPS } from '../texts';
import { type IconName, icon } from './icons';
import { setupPage } from './setup-page';
import { createTray } from './tray';

const ZOOM_STEP = 1.3;
const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** What the editor's page leaves to its caller. */
export interface EditorActions {
  test(): void;
  share(): void;
}

/** The buttons for a chosen piece: each with the kinds that it suits, or else for all. */
function pieceActions(
  bench: Workbench,
): [IconName & keyof typeof EDITOR, () => void, Piece['kind'][]?][] {
  const turning: Piece['kind'][] = [
    'block',
    'bumper',
    'land',
    'rope',
    'bridge',
    'wind',
    'gates',
    'flier',
  ];
  return [
    ['turnLeft', () => bench.turn(-1), turning],
    ['turnRight', () => bench.turn(1), turning],
    ['smaller', () => bench.resize(-1), ['block', 'bumper']],
    ['larger', () => bench.resize(1), ['block', 'bumper']],
    ['material', () => bench.restyle(), ['block']],
    ['shield', () => bench.restyle(), ['grump', 'flier']],
    ['copy', () => bench.copy()],
    ['remove', () => bench.remove()],
  ];
}

/** What a key does, if anything. Arrows are left to the shell unless the board has a piece chosen. */
function commandFor(
  event: KeyboardEvent,
  bench: Workbench,
  board: Board,
): (() => void) | undefined {
  const { shiftKey, ctrlKey, metaKey, target } = event;
  const key = event.key.toLowerCase();
  if (target instanceof HTMLInputElement || board.isPressed) return undefined;
  if (ctrlKey || metaKey) {
    if (key === 'y' || key === 'z')
      return () => bench.undo(key === 'y' || shiftKey ? 'redo' : 'undo');
    return key === 'd' ? () => bench.copy() : undefined;
  }
  if (bench.chosen.length === 0) return undefined;
  if (key === 'delete' || key === 'backspace') return () => bench.remove();
  if (key === 'r') return () => bench.turn(shiftKey ? -1 : 1);
  const way = ARROWS[event.key];
  return way && target === board.canvas ? () => bench.nudge(way) : undefined;
}

function tipFor({ tool, editing }: Workbench): keyof typeof TIPS {
  if (tool) return tool in TIPS ? (tool as keyof typeof TIPS) : 'place';
  return editing.draft.proof ? 'won' : 'hand';
}

/** Makes the editor for one draft. Its elements last for as long as it is open, under any other page. */
export function createEditorPage(
  shell: Shell,
  editing: Editing,
  actions: EditorActions,
): () => Page {
  const { text } = shell.words;
  // The format's other refusals name a value, which means nothing to somebody who has only dragged a piece.
  const bench = new Workbench(editing, ({ text: why, reason }) =>
    shell.note(reason === 'badValue' ? REFUSALS.noRoom : why),
  );
  const board = new Board(bench, refresh);
  const tray = createTray(shell, bench, (isByKey) => {
    if (isByKey && bench.tool) {
      bench.place(board.view.middle());
      board.canvas.focus();
    }
    refresh();
  });

  function tool(name: IconName & keyof typeof EDITOR, act: () => void): HTMLButtonElement {
    const label = text(EDITOR[name]);
    const attributes = { class: 'playhead-icon-button', 'aria-label': label, title: label };
    const made = button(name, attributes, act, icon(name));
    made.addEventListener('click', refresh);
    return made;
  }

  const wordy = (name: 'setup' | 'test' | 'share', act: () => void): HTMLElement =>
    button(name, { class: 'playhead-button' }, act, text(EDITOR[name]));
  const title = element('input', {
    'data-id': 'title',
    'aria-label': text(EDITOR.title),
    placeholder: text(TEXTS.untitled),
    maxlength: String(MOST.title),
  });
  title.value = editing.level.title;
  title.addEventListener('input', () => editing.rename(title.value.slice(0, MOST.title)));
  const [undo, redo] = (['undo', 'redo'] as const).map((way) => tool(way, () => bench.undo(way)));
  const snap = tool('snap', () => (bench.snaps = !bench.snaps));
  const share = wordy('share', actions.share);
  const setup = wordy('setup', () => shell.open(() => setupPage(shell, bench)));
  const forPiece = pieceActions(bench).map(([name, act, kinds]) => ({
    made: tool(name, act),
    kinds,
  }));
  const pieceBar = element('div', { class: 'editor-piece' }, ...forPiece.map(({ made }) => made));
  const tip = element('p', { class: 'editor-tip', role: 'status' });
  const zoom = element(
    'div',
    { class: 'editor-zoom' },
    tool('zoomIn', () => board.zoom(ZOOM_STEP)),
    tool('zoomOut', () => board.zoom(1 / ZOOM_STEP)),
  );
  const root = element(
    'div',
    { class: 'editor' },
    element(
      'div',
      { class: 'editor-bar' },
      tool('back', shell.back),
      title,
      undo,
      redo,
      element('div', {}, snap, setup, share, wordy('test', actions.test)),
    ),
    element('div', { class: 'editor-board' }, board.canvas, tip, zoom, pieceBar),
    tray.element,
  );
  board.canvas.ariaLabel = text(EDITOR.board);
  root.addEventListener('keydown', (event) => {
    const command = commandFor(event, bench, board);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
    refresh();
  });

  function refresh(): void {
    const chosen = bench.chosenPieces;
    // A button that is hidden would take the focus with it, and the keys would go dead.
    if (chosen.length === 0 && pieceBar.contains(document.activeElement)) board.canvas.focus();
    pieceBar.hidden = chosen.length === 0;
    for (const { made, kinds } of forPiece)
      made.hidden = kinds?.every((kind) => chosen.at(-1)?.kind !== kind) ?? false;
    undo.ariaDisabled = String(!editing.canUndo);
    redo.ariaDisabled = String(!editing.canRedo);
    snap.ariaPressed = String(bench.snaps);
    share.toggleAttribute('data-locked', !editing.draft.proof);
    tip.textContent = text(TIPS[tipFor(bench)]);
    tray.refresh();
    board.invalidate();
  }

  function onBack(): void {
    if (bench.chosen.length === 0) shell.back();
    bench.chosen = [];
    refresh();
  }

  return () => {
    refresh();
    return {
      name: 'editor',
      title: EDITOR.name,
      layout: [root],
      focus: 'test',
      onBack,
      update: () => board.update(),
    };
  };
}
