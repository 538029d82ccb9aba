import { MAX_SAVE_BYTES } from '@playhead/core';
import type { MenuEntry, Page } from '../api/page';
import { chooseFile, download } from '../dom/files';
import { Refusal } from '../languages/refusal';
import { backEntry } from '../menus/items';
import { ask } from './ask';
import type { Save } from './save-store';
import { AUTOMATIC_SLOTS, type Saver } from './saver';

/** A file can be edited, so a run that comes from one sets no record. */
async function importFile(saver: Saver, file: File): Promise<void> {
  if (file.size > MAX_SAVE_BYTES) throw new Refusal('saves.tooLarge');
  const bytes = new Uint8Array(await file.arrayBuffer());
  saver.load({ bytes, id: `file-${Date.now()}`, tick: 0, isFair: false, breakdown: [] });
}

function exportFile({ shell }: Saver, { run }: Save): void {
  download(shell.game.id, 'save', new Blob([new Uint8Array(run.bytes)]));
}

async function change(saver: Saver, slot: string, save: Save | undefined): Promise<void> {
  const { words, note, refresh } = saver.shell;
  const isStored = await saver.store.write(slot, save);
  if (!isStored) note(words('saves.failed'));
  else if (save) note(words('saves.saved'));
  refresh();
}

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
    const next = saver.capture();
    shell.back();
    if (next) await change(saver, slot, next);
  }
  async function remove(): Promise<void> {
    if (!(await ask(shell, words('saves.askDelete'), detail, words('saves.delete')))) return;
    shell.back();
    await change(saver, slot, undefined);
  }
  return {
    name: 'slot',
    title,
    body: [
      detail,
      canSave && { id: 'save', label: words('saves.saveHere'), onSelect: replace },
      { id: 'load', label: words('saves.load'), onSelect: () => saver.load(save.run) },
      { id: 'export', label: words('saves.export'), onSelect: () => exportFile(saver, save) },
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
    const next = canSave && saver.capture();
    if (next) change(saver, slot, next);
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
  const onSelect = (): void => chooseFile((file) => importFile(saver, file).catch(shell.note));
  return {
    name: 'saves',
    title: words('saves.title'),
    body: [...own, ...automatic],
    footer: [{ id: 'import', label: words('saves.import'), onSelect }, backEntry(shell)],
  };
}
