// All that a player who never opens the editor pays for. The rest is loaded on demand.

import type { Extension, MenuEntry, MenuItem, Shell } from '@playhead/shell';
import { customLevelOf } from '../sim/levels/levels';
import { Round } from '../sim/round';
import { FILE_ENDING, LINK_PREFIX } from './sharing/marks';

type Workshop = typeof import('./workshop');

const TEXTS = {
  editor: { en: 'Level Editor', es: 'Editor de niveles' },
  edit: { en: 'Edit Level', es: 'Editar nivel' },
  share: { en: 'Share Level', es: 'Compartir nivel' },
  notLoaded: {
    en: 'The level editor could not be loaded. Check the connection, and reload the page.',
    es: 'No se pudo cargar el editor de niveles. Revisa la conexión y recarga la página.',
  },
};

/** A custom level earns no stars and has no table of scores. */
const STYLES = `
  [data-page=ending]:has([data-id=edit-level]) :is(.playhead-ranking, .playhead-stars, .playhead-tally > :last-child) { display: none; }
  [data-page=ending]:has([data-id=edit-level]) .playhead-body { grid-template-columns: 1fr; }
`;

function withWorkshop(shell: Shell, use: (workshop: Workshop) => unknown): void {
  import(/* offline: eager */ './workshop').then(use, () => shell.note(TEXTS.notLoaded));
}

/** The replay of the run on screen, if that is a win of a custom level with no boulder. */
function winOf({ outcome, sim }: Shell): string | undefined {
  const isWon = outcome?.status.phase === 'won' && !sim.world.resource(Round).usedBoulder;
  return isWon && customLevelOf(sim.world) ? outcome.replay : undefined;
}

function customEntries(shell: Shell): MenuEntry[] {
  const [level, win] = [customLevelOf(shell.sim.world), winOf(shell)];
  if (!level) return [];
  const edit = (): void => withWorkshop(shell, ({ editLevel }) => editLevel(shell, level));
  const entries = [{ id: 'edit-level', label: TEXTS.edit, onSelect: edit }];
  if (!win) return entries;
  const share = (): void => withWorkshop(shell, ({ shareWin }) => shareWin(shell, win));
  return [{ id: 'share-level', label: TEXTS.share, onSelect: share }, ...entries];
}

/** Adds the editor to the title, and opens levels that come as links or are dropped as files. */
export const levelEditor: Extension = (shell) => {
  shell.addStyles(STYLES);

  function followLink(): void {
    const { hash, href } = location;
    if (!hash.startsWith(LINK_PREFIX)) return;
    withWorkshop(shell, ({ openLink }) => {
      // A reload must not bring the level back once the player has moved on.
      history.replaceState(history.state, '', href.split('#')[0]);
      return openLink(shell, hash);
    });
  }

  /** Any other file is left to the shell, which takes it for a replay. */
  function takeDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file?.name.includes(FILE_ENDING)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // This takes down the shell's sign that a file can be dropped.
    shell.element.dispatchEvent(new DragEvent('dragleave', { bubbles: true }));
    withWorkshop(shell, ({ openFile }) => openFile(shell, file));
  }

  function ending(items: readonly MenuItem[]): readonly MenuItem[] {
    const entries = customEntries(shell);
    // A link to the replay would pass on a level that has not been won.
    const unfit = ['next-level', 'level-select', 'share-link'];
    return entries.length === 0
      ? items
      : [...entries, ...items.filter(({ id }) => !unfit.includes(id))];
  }

  const onSelect = (): void => withWorkshop(shell, ({ openDrafts }) => openDrafts(shell));
  window.addEventListener('hashchange', followLink, { signal: shell.signal });
  shell.element.addEventListener('drop', takeDrop, { capture: true, signal: shell.signal });
  return {
    onReady: followLink,
    onEnd(): void {
      const win = winOf(shell);
      if (win) withWorkshop(shell, ({ keepWin }) => keepWin(shell, win));
    },
    menus: {
      title: (items) =>
        items.flatMap((item) =>
          item.id === 'level-select'
            ? [item, { id: 'editor', label: TEXTS.editor, onSelect }]
            : [item],
        ),
      pause: ([resume, ...rest]) => [resume, ...customEntries(shell), ...rest],
      ending,
    },
  };
};
