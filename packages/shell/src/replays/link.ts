import { type Game, MAX_REPLAY_BYTES, readReplay } from '@playhead/core';
import { Refusal } from '../languages/refusal';

const PREFIX = '#replay=';
/** In characters. Browsers take more, but mail and chat programs cut long links short. */
const LONGEST_FRAGMENT = 64_000;

/** The URL fragment that holds a replay. It throws if the replay is too long to go in one. */
export async function packReplay(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_FRAGMENT - PREFIX.length) {
    throw new Refusal('link.runTooLong');
  }
  const base64 = btoa(String.fromCharCode(...bytes));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function holdsReplay(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The replay text in a URL fragment. It throws, naming the cause, if there is none to be had. */
export async function unpackReplay(fragment: string): Promise<string> {
  if (fragment.length > LONGEST_FRAGMENT) {
    throw new Refusal('link.tooLong');
  }
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > MAX_REPLAY_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    // A link in a sentence often takes the full stop or the bracket after it along.
    const [packed] = fragment.slice(PREFIX.length).split(/[^\w-]/);
    const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch (cause) {
    throw new Refusal(size > MAX_REPLAY_BYTES ? 'replay.tooLarge' : 'link.damaged', { cause });
  }
}

/**
 * Throws if a replay starts from a save. Ranges bound a run's options and tuning, but nothing bounds
 * a saved state, so a stranger's link could otherwise put any world at all on screen, unasked.
 */
export function checkLinkable(game: Game, text: string): void {
  if (readReplay(game, text).start.from) throw new Refusal('link.fromSave');
}
