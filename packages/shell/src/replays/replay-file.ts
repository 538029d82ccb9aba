import { MAX_REPLAY_BYTES, type Sim } from '@playhead/core';
import { download } from '../dom/files';
import { Refusal } from '../languages/refusal';

/** Offers a replay's text as a download. */
export function saveReplay(gameId: string, text: string): void {
  download(gameId, 'replay.json', new Blob([text], { type: 'application/json' }));
}

/** A replay file's text. One that is too large is refused unread. */
export async function readReplayFile(file: File): Promise<string> {
  if (file.size > MAX_REPLAY_BYTES) throw new Refusal('replay.tooLarge');
  return file.text();
}

/** A run's replay, unless it is past the format's limits. */
export function replayOf(run: Pick<Sim, 'replay'>): string | undefined {
  try {
    return run.replay();
  } catch {
    return undefined;
  }
}
