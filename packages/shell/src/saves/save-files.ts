import { MAX_SAVE_BYTES } from '@playhead/core';
import type { SavedRun } from '../api/runs';
import { download } from '../dom/files';
import { Refusal } from '../languages/refusal';

/** A file can be edited, so a run that comes from one sets no record. */
export async function readSaveFile(file: File): Promise<SavedRun> {
  if (file.size > MAX_SAVE_BYTES) throw new Refusal('saves.tooLarge');
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { bytes, id: `file-${Date.now()}`, tick: 0, isFair: false, breakdown: [] };
}

export function downloadSave(gameId: string, { bytes }: SavedRun): void {
  download(gameId, 'save', new Blob([new Uint8Array(bytes)]));
}
