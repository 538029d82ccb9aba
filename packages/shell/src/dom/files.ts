import { element } from './element';

/** In milliseconds: long enough for any browser to have begun the download. */
const URL_LIFETIME = 60_000;

/** Offers a file to keep, named for the game and the present time. */
export function download(gameId: string, extension: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  element('a', '', [], { href, download: `${gameId}-${stamp}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
}

/** Asks the player for a file. `accept` lists the types to offer; without it, any will do. */
export function chooseFile(onChosen: (file: File) => void, accept?: string): void {
  const picker = element('input', '', [], { type: 'file', accept });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) onChosen(file);
  });
  picker.click();
}
