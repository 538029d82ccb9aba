import { messageOf } from '../dom/message-of';
import { type ShellWords, shellEnglish } from './english';

type Reason =
  `link.${'runTooLong' | 'tooLong' | 'damaged' | 'fromSave'}` | `${'replay' | 'saves'}.tooLarge`;

/** An error of the shell's own, which can be told in the player's language. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    options?: ErrorOptions,
  ) {
    super(shellEnglish[reason], options);
  }
}

/** What to tell the player of something that was thrown. */
export function explain(error: unknown, words: ShellWords): string {
  return error instanceof Refusal ? words(error.reason) : messageOf(error);
}
