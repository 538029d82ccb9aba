import MiniSearch from 'minisearch';
import type { Passage } from '../site/passage';

const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 150;
const LEAD_IN = 40;

/** Gives the passages that match some words, best first, each cut down to the part that does. */
export type Search = (words: string) => Passage[];

function excerpt(text: string, terms: readonly string[]): string {
  const first = text.toLowerCase().indexOf(terms[0]);
  const start = first > LEAD_IN ? text.lastIndexOf(' ', first - LEAD_IN) + 1 : 0;
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

export function createSearch(passages: readonly Passage[]): Search {
  const index = new MiniSearch<Passage>({
    fields: ['heading', 'page', 'text'],
    storeFields: ['heading', 'page', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    // `createParticles` is also found by `particles`.
    processTerm: (term) =>
      [...new Set([term, ...term.split(/(?<=[a-z])(?=[A-Z])/)])].map((part) => part.toLowerCase()),
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      boost: { heading: 5 },
      boostDocument: (id: string) => (id.startsWith('api-') ? 1 : 1.5),
      combineWith: 'AND',
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
    },
  });
  index.addAll(passages);
  return (words) =>
    index
      .search(words)
      .slice(0, MOST_RESULTS)
      .map(({ id, page, heading, text, terms }) => ({
        id,
        page,
        heading,
        text: excerpt(text, terms),
      }));
}
