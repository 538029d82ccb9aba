import type { Option } from '@playhead/core';
import type { ShellWords } from '../languages/english';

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
export function readFlags(search: string, levels: Option | undefined, words: ShellWords): Flags {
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
    if (value === undefined)
      notes.push(words('address.ignored', { flag: `${name}=${quote}`, rule }));
    return value;
  }

  return {
    seed: flag('seed', wholeNumber, words('address.seed')),
    level: flag(
      'level',
      (text) => {
        const level = wholeNumber(text) ?? Number.NaN;
        return levels && level >= levels.min && level <= levels.max ? level : undefined;
      },
      levels
        ? words('address.level', { min: levels.min, max: levels.max })
        : words('address.noLevels'),
    ),
    renderer: flag(
      'renderer',
      (text) => (text === 'canvas' || text === 'webgl' ? text : undefined),
      words('address.renderer'),
    ),
    play: query.has('play'),
    debug: query.has('debug'),
    notes,
  };
}

function wholeNumber(text: string): number | undefined {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
