import { MAX_REPLAY_BYTES } from '@playhead/core';

const PREFIX = '#replay=';
/** In characters. Browsers take more, but mail and chat programs cut long links short. */
const LONGEST_FRAGMENT = 64_000;

/** The URL fragment that holds a replay. It throws if the replay is too long to go in one. */
export async function packReplay(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_FRAGMENT - PREFIX.length) {
    throw new Error('This run is too long for a link. Save the replay and send the file.');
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
    throw new Error('The replay link is too long: the limit is 64,000 characters');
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
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch (cause) {
    throw new Error(
      size > MAX_REPLAY_BYTES
        ? 'The replay is too large: the limit is 32 MB'
        : 'The replay link is cut short or damaged. Ask for the whole link, or for the file',
      { cause },
    );
  }
}
