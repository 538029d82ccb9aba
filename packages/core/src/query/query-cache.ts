import type { AnyComponent, Exclusion } from '../component/component';
import type { Match } from './membership';

export type Term = AnyComponent | Exclusion;

interface Node {
  match?: Match;
  readonly next: Map<Term, Node>;
}

/** Finds a query's match from its terms, without building a key. */
export class QueryCache {
  readonly #root: Node = { next: new Map() };

  constructor(private readonly create: (terms: readonly Term[]) => Match) {}

  find(terms: readonly Term[]): Match {
    let node = this.#root;
    for (const term of terms) {
      let next = node.next.get(term);
      if (!next) {
        next = { next: new Map() };
        node.next.set(term, next);
      }
      node = next;
    }
    node.match ??= this.create(terms);
    return node.match;
  }
}
