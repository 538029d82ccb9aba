import { stemmer } from 'stemmer';
import { FILLER, SYNONYMS } from './vocabulary';

/** One thing that a question asks about. */
export interface Topic {
  /** As it was typed. */
  readonly word: string;
  /** What the manual may call it instead. */
  readonly synonyms: readonly string[];
  /** A word such as "how" or "add", which only chooses between answers that are otherwise alike. */
  readonly isFiller: boolean;
}

const LONGEST_QUESTION = 200;
const MOST_TOPICS = 24;

const synonymsByStem = new Map([...SYNONYMS].map(([word, ours]) => [stemmer(word), ours]));

/** The words in a name such as `createParticles` or `queue_free`. */
export function partsOf(name: string): string[] {
  return name.split(/_|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
}

/** The topics of a question. `isKnown` says whether the manual has a word. */
export function topicsOf(question: string, isKnown: (word: string) => boolean): Topic[] {
  const typed = question.slice(0, LONGEST_QUESTION).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const words = typed
    .flatMap((word) => (isKnown(word) || synonymsByStem.has(stemmer(word)) ? word : partsOf(word)))
    .map((word) => word.toLowerCase());
  const hasTopic = words.some((word) => !FILLER.has(word));
  const topics: Topic[] = [];
  for (let at = 0; at < words.length; at++) {
    const phrase = synonymsByStem.get(stemmer(`${words[at]} ${words[at + 1]}`));
    const synonyms = phrase ?? synonymsByStem.get(stemmer(words[at])) ?? [];
    const word = phrase ? words[at] + words[++at] : words[at];
    topics.push({ word, synonyms, isFiller: hasTopic && FILLER.has(word) });
  }
  return topics.slice(0, MOST_TOPICS);
}
