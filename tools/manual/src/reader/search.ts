import MiniSearch, { type SearchOptions } from 'minisearch';
import { stemmer } from 'stemmer';
import type { Passage } from '../site/passage';
import { partsOf, type Topic, topicsOf } from './question';

const MOST_RESULTS = 20;
const EXCERPT_LENGTH = 150;
const LEAD_IN = 40;

/** What a match counts for, beside one of the word itself. */
const WEIGHTS = { start: 0.4, synonyms: 1.1, typo: 0.8, filler: 0.12, reference: 0.55 };

/** Gives the passages that answer a question, best first, each cut down to the part that does. */
export type Search = (question: string) => Passage[];

type Index = MiniSearch<Passage>;

/** How well a passage matches, and a word in it that does. */
type Matches = Map<string, { score: number; term: string }>;

function excerpt(text: string, term: string): string {
  const first = text.toLowerCase().indexOf(term);
  const start = first > LEAD_IN ? text.lastIndexOf(' ', first - LEAD_IN) + 1 : 0;
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** `createParticles` is also found by `particles`, and by `particle`. */
function formsOf(term: string): string[] {
  const words = [term, ...partsOf(term)].map((word) => word.toLowerCase());
  return [...new Set(words.flatMap((word) => [word, stemmer(word)]))];
}

/** Each passage's best match for a topic. A typo is supposed only where nothing else matches. */
function matchesOf(index: Index, { word, synonyms, isFiller }: Topic): Matches {
  const matches: Matches = new Map();
  function look(words: string, weight: number, options?: SearchOptions): void {
    for (const { id, score, terms, queryTerms } of index.search(words, options)) {
      // MiniSearch multiplies a sum by the number of terms that matched.
      const own = (weight * score) / queryTerms.length;
      if (own > (matches.get(id)?.score ?? 0)) matches.set(id, { score: own, term: terms[0] });
    }
  }
  if (isFiller) {
    look(word, WEIGHTS.filler, { fields: ['heading'] });
    return matches;
  }
  const stems = synonyms.map((synonym) => stemmer(synonym));
  look(stemmer(word), 1);
  look(stems.join(' '), WEIGHTS.synonyms / Math.sqrt(stems.length));
  if (word.length > 2) look(word, WEIGHTS.start, { prefix: true });
  // Two letters that are swapped count as two edits.
  for (const fuzzy of [1, 2]) {
    if (matches.size > 0 || word.length < 3 + fuzzy) break;
    const meant = index.autoSuggest(word, { fuzzy }).flatMap(({ terms }) => terms);
    for (const term of new Set(meant)) look(stemmer(term), WEIGHTS.typo);
  }
  return matches;
}

export function createSearch(passages: readonly Passage[]): Search {
  const index = new MiniSearch<Passage>({
    fields: ['heading', 'page', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: formsOf,
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      boost: { heading: 3, page: 1.2 },
      // A heading that is a whole question should lose little for its length.
      bm25: { k: 1.2, b: 0.4, d: 0.5 },
    },
  });
  index.addAll(passages);

  return (question) => {
    const topics = topicsOf(question, (word) => index.search(word, { prefix: true }).length > 0);
    const found = topics.map((topic) => matchesOf(index, topic));
    const ranked = passages.flatMap((passage) => {
      const all = found.map((matches) => matches.get(passage.id));
      const hits = all.flatMap((hit, at) => (hit && !topics[at].isFiller ? hit : []));
      if (hits.length === 0) return [];
      const isEntry = passage.id.startsWith('api-');
      const isNamed = isEntry && passage.heading === question.trim() && /[A-Z]/.test(question);
      const sum = all.reduce((total, hit) => total + (hit?.score ?? 0), 0);
      // A passage on all of the topics beats one that says much about a few.
      const score = sum * hits.length * (isEntry ? WEIGHTS.reference : 1);
      return { passage, term: hits[0].term, score: isNamed ? Number.MAX_VALUE : score };
    });
    return ranked
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_RESULTS)
      .map(({ passage, term }) => ({ ...passage, text: excerpt(passage.text, term) }));
  };
}
