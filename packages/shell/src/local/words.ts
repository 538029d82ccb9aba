import type { Translator } from '@playhead/input';
import type { Shell } from '../api/shell';
import { extraWords } from '../languages/extra-words';
import { localEnglish } from './english';
import { localSpanish } from './spanish';

/** Speaks the shell's language of the moment. */
export function localWords(shell: Shell): Translator<typeof localEnglish> {
  return extraWords(shell, localEnglish, localSpanish);
}
