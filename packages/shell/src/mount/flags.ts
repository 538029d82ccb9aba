import type { Option } from '@playhead/core';

/** What the page's address asks for. */
export interface Flags {
  readonly seed?: number;
  readonly level?: number;
  readonly renderer?: 'canvas' | 'webgl';
  readonly play: boolean;
  readonly debug: boolean;
  /** A sentence for each value that was passed over. */
  readonly notes: readonly string[];
}

const LONGEST_QUOTE = 24;

/** Reads a query string. `levels` is the game's `level` option, if it has one. */
export function readFlags(search: string, levels: Option | undefined): Flags {
  const query = new URLSearchParams(search);
  const notes: string[] = [];

  function flag<T>(
    name: string,
    parse: (text: string) => T | undefined,
    rule: string,
  ): T | undefined {
    const text = query.get(name);
    if (text === null) return undefined;
    const value = parse(text);
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    if (value === undefined) notes.push(`Ignored ${name}=${quote} in the address: ${rule}.`);
    return value;
  }

  return {
    seed: flag('seed', wholeNumber, 'a seed is a whole number'),
    level: flag(
      'level',
      (text) => {
        const level = wholeNumber(text) ?? Number.NaN;
        return levels && level >= levels.min && level <= levels.max ? level : undefined;
      },
      levels ? `levels go from ${levels.min} to ${levels.max}` : 'this game has no levels',
    ),
    renderer: flag(
      'renderer',
      (text) => (text === 'canvas' || text === 'webgl' ? text : undefined),
      'the renderers are canvas and webgl',
    ),
    play: query.has('play'),
    debug: query.has('debug'),
    notes,
  };
}

function wholeNumber(text: string): number | undefined {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
