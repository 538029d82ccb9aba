import { createReadStream, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';

/** Reads no further than the limit, so that a huge file or an endless pipe is refused at once. */
export async function readReplayFile(path: string, maxBytes: number): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((cause: Error) => {
    throw new Error(`Can't read ${path}: ${cause.message}`, { cause });
  });
  if (bytes.length > maxBytes) {
    throw new Error(`The replay is too large: the limit is ${maxBytes / 1024 / 1024} MB`);
  }
  return bytes.toString();
}

/** Makes the file's folder where there is none. */
export function writeReplayFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (cause) {
    throw new Error(`Can't write ${path}: ${(cause as Error).message}`, { cause });
  }
}
