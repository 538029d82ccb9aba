import { inputEnglish, type Words } from '../languages/english';
import { createTranslator } from '../languages/translator';

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

interface LayoutReader {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

// The layout is the machine's, so all the games on a page share it.
let layout: ReadonlyMap<string, string> | undefined;

/** Asks what is printed on the keys. Only Chromium tells, and not inside another site's frame. */
export function learnLayout(navigator: Navigator): void {
  (navigator as LayoutReader).keyboard?.getLayoutMap?.().then(
    (map) => {
      layout = map;
    },
    () => {
      layout = undefined;
    },
  );
}

function wordFor(name: string, words: Words): string {
  const key = `key.${name}` as Extract<keyof typeof inputEnglish, `key.${string}`>;
  return key in inputEnglish ? words(key) : name.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export function keyNameIn(code: string, words: Words): string {
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  const printed = layout?.get(code)?.trim();
  if (printed) return printed.toUpperCase();
  if (Object.hasOwn(SYMBOLS, code)) return SYMBOLS[code];
  if (code.startsWith('Numpad')) {
    return words('numpad', { key: wordFor(code.slice('Numpad'.length), words) });
  }
  return wordFor(
    code.replace(/^Key(?=.$)/, '').replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$1'),
    words,
  );
}

/**
 * What to call a `KeyboardEvent.code` in English: by the player's layout where it is known, else by
 * QWERTY. `controls.keyName` answers in the player's language.
 */
export function keyName(code: string): string {
  return keyNameIn(code, createTranslator(inputEnglish));
}
