import { MAX_REPLAY_BYTES, readReplay } from '@playhead/core';
import { element } from '../dom/element';
import { messageOf } from '../dom/message-of';
import type { Session } from '../session/session';
import { holdsReplay, unpackReplay } from './link';

/** Shows a replay. One that can't be read gets a note, and whatever was going on goes on. */
export async function openReplay(
  session: Session,
  source: string | Promise<string>,
): Promise<void> {
  const { game, notes, signal } = session.kit;
  try {
    const text = await source;
    if (!signal.aborted) session.watch(readReplay(game, text));
  } catch (error) {
    notes.show(messageOf(error));
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_REPLAY_BYTES) throw new Error('The replay is too large: the limit is 32 MB');
  return file.text();
}

/** Asks the player for a replay file. */
export function chooseReplay(session: Session): void {
  const picker = element('input', '', [], { type: 'file', accept: '.json,application/json' });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) openReplay(session, textOf(file));
  });
  picker.click();
}

/** Opens replays that are dropped on the game or come in its address. Resolves once that is read. */
export async function hearReplays(session: Session, isAddressNew: boolean): Promise<void> {
  const { outer, root, signal } = session.kit;
  outer.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', true);
  });
  outer.addEventListener('dragleave', () => root.removeAttribute('data-dropping'));
  outer.addEventListener('drop', (event) => {
    root.removeAttribute('data-dropping');
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openReplay(session, textOf(file));
  });

  async function followLink(): Promise<void> {
    if (holdsReplay(location.hash)) await openReplay(session, unpackReplay(location.hash));
  }
  window.addEventListener('hashchange', followLink, { signal });
  if (isAddressNew) await followLink();
}
