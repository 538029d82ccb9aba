import type { Translator } from '@playhead/input';
import { BoardError } from '@playhead/net';
import type { Shell } from '../api/shell';
import { messageOf } from '../dom/message-of';
import { extraWords } from '../languages/extra-words';
import { boardsEnglish } from './english';
import { boardsSpanish } from './spanish';

export type BoardsWords = Translator<typeof boardsEnglish>;

export function boardsWords(shell: Shell): BoardsWords {
  return extraWords(shell, boardsEnglish, boardsSpanish);
}

/** A newer server may have a code that this page doesn't know. */
export function explain(error: unknown, words: BoardsWords): string {
  const cause = messageOf(error);
  if (!(error instanceof BoardError)) return cause;
  const key = `boards.error.${error.code}` as const;
  return words(key in boardsEnglish ? key : 'boards.error.invalid', { cause });
}
