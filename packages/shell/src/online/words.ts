import { createTranslator, type Translation, type Translator } from '@playhead/input';
import { MatchError } from '@playhead/net';
import type { Shell } from '../api/shell';
import { messageOf } from '../dom/message-of';
import { onlineEnglish } from './english';
import { onlineSpanish } from './spanish';

export type OnlineWords = Translator<typeof onlineEnglish>;

/** Speaks the shell's language of the moment. */
export function wordsOf({ words: { code }, options }: Shell): OnlineWords {
  const own = options.languages?.find((language) => language.code === code)?.strings;
  const strings = { ...(code.split('-')[0] === 'es' && onlineSpanish), ...own };
  const language = { code, name: code, strings: strings as Translation<typeof onlineEnglish> };
  return createTranslator(onlineEnglish, language);
}

export function explain(error: unknown, words: OnlineWords): string {
  const code = error instanceof MatchError ? error.code : 'unreachable';
  return words(`online.${code}`, { cause: messageOf(error) });
}
