const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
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

/** What to call a `KeyboardEvent.code`: by the player's layout where it is known, else by QWERTY. */
export function keyName(code: string): string {
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  const printed = layout?.get(code)?.trim();
  if (printed) return printed.toUpperCase();
  if (Object.hasOwn(NAMES, code)) return NAMES[code];
  return code
    .replace(/^Key(?=.$)/, '')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$1')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
