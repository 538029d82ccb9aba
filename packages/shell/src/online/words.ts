import type { Translator } from '@playhead/input';
import { MatchError } from '@playhead/net';
import type { Shell } from '../api/shell';
import { messageOf } from '../dom/message-of';
import { extraWords } from '../languages/extra-words';
import { onlineEnglish } from './english';
import { onlineSpanish } from './spanish';

export type OnlineWords = Translator<typeof onlineEnglish>;

/** Speaks the shell's language of the moment. */
export function wordsOf(shell: Shell): OnlineWords {
  return extraWords(shell, onlineEnglish, onlineSpanish);
}

export function explain(error: unknown, words: OnlineWords): string {
  const code = error instanceof MatchError ? error.code : 'unreachable';
  return words(`online.${code}`, { cause: messageOf(error) });
}
