import type { AnyComponent, Exclusion } from '../component/component';
import type { Match } from './membership';

export type Term = AnyComponent | Exclusion;

interface Node {
  match?: Match;
  readonly next: Map<Term, Node>;
}

/** Makes a function that finds a query's match from its terms, without building a key. */
export function cacheQueries(
  create: (terms: readonly Term[]) => Match,
): (terms: readonly Term[]) => Match {
  const root: Node = { next: new Map() };
  return (terms) => {
    let node = root;
    for (const term of terms) {
      let next = node.next.get(term);
      if (!next) {
        next = { next: new Map() };
        node.next.set(term, next);
      }
      node = next;
    }
    node.match ??= create(terms);
    return node.match;
  };
}
