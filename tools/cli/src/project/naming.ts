import { basename } from 'node:path';

/** What a game is called. */
export interface Naming {
  /** For its package, replays and stored scores. */
  readonly id: string;
  /** Letters, digits and spaces only, so it needs no escaping. */
  readonly title: string;
}

/** Names a game after its folder: `Café_wars` gives `cafe-wars` and "Café Wars". */
export function nameAfter(folder: string): Naming {
  const words = basename(folder).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  const title = words.map(([first, ...rest]) => first.toUpperCase() + rest.join('')).join(' ');
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return { id: plain.match(/[a-z\d]+/g)?.join('-') ?? 'game', title };
}
