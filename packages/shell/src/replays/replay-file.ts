import type { Sim } from '@playhead/core';
import { element } from '../dom/element';

/** In milliseconds: long enough for any browser to have begun the download. */
const URL_LIFETIME = 60_000;

/** Offers a replay's text as a download. */
export function saveReplay(gameId: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  element('a', '', [], { href, download: `${gameId}-${stamp}.replay.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
}

/** A run's replay, unless it is past the format's limits. */
export function replayOf(sim: Sim): string | undefined {
  try {
    return sim.replay();
  } catch {
    return undefined;
  }
}
