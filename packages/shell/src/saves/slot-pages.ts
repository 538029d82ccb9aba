import type { MenuEntry, Page } from '../api/page';
import { chooseFile } from '../dom/files';
import { backEntry } from '../menus/items';
import { ask } from './ask';
import { downloadSave, readSaveFile } from './save-files';
import type { Save } from './save-store';
import { AUTOMATIC_SLOTS, type Saver } from './saver';

function detailOf(saver: Saver, save: Save): string {
  const style = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return `${saver.describe(save)} · ${new Date(save.at).toLocaleString(saver.shell.words.code, style)}`;
}

/** What can be done with a slot that holds a save. */
function slotPage(saver: Saver, slot: string, title: string, save: Save, canSave: boolean): Page {
  const { shell } = saver;
  const { words } = shell;
  const detail = detailOf(saver, save);
  async function replace(): Promise<void> {
    if (!(await ask(shell, words('saves.askReplace'), detail, words('saves.replace')))) return;
    shell.back();
    await saver.save(slot);
  }
  async function remove(): Promise<void> {
    if (!(await ask(shell, words('saves.askDelete'), detail, words('saves.delete')))) return;
    shell.back();
    await saver.remove(slot);
  }
  return {
    name: 'slot',
    title,
    body: [
      detail,
      canSave && { id: 'save', label: words('saves.saveHere'), onSelect: replace },
      { id: 'load', label: words('saves.load'), onSelect: () => saver.load(save.run) },
      {
        id: 'export',
        label: words('saves.export'),
        onSelect: () => downloadSave(shell.game.id, save.run),
      },
      { id: 'delete', label: words('saves.delete'), onSelect: remove },
    ],
  };
}

function slotEntry(saver: Saver, slot: string, label: string, canSave: boolean): MenuEntry {
  const { words, open } = saver.shell;
  const id = `slot-${slot}`;
  const save = saver.store.get(slot);
  if (save) {
    const onSelect = (): void => open(() => slotPage(saver, slot, label, save, canSave));
    return { id, label, detail: detailOf(saver, save), onSelect };
  }
  function fill(): void {
    if (canSave) saver.save(slot);
  }
  const detail = canSave
    ? `${words('saves.empty')} · ${words('saves.saveHere')}`
    : words('saves.empty');
  return { id, label, detail, onSelect: fill };
}

/** Every slot. From the pause, an empty one is saved in with one press. */
export function savesPage(saver: Saver): Page {
  const { shell, store } = saver;
  const { words } = shell;
  const own = Array.from({ length: saver.options.slots ?? 0 }, (_, index) =>
    slotEntry(
      saver,
      String(index + 1),
      words('saves.slot', { slot: index + 1 }),
      shell.screen === 'paused',
    ),
  );
  const automatic = AUTOMATIC_SLOTS.filter((slot) => store.get(slot)).map((slot) =>
    slotEntry(saver, slot, words(`saves.${slot}`), false),
  );
  const onSelect = (): void =>
    chooseFile((file) =>
      readSaveFile(file)
        .then((run) => saver.load(run))
        .catch(shell.note),
    );
  return {
    name: 'saves',
    title: words('saves.title'),
    body: [...own, ...automatic],
    footer: [{ id: 'import', label: words('saves.import'), onSelect }, backEntry(shell)],
  };
}
