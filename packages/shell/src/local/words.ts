import { createTranslator, type Translation, type Translator } from '@playhead/input';
import type { Shell } from '../api/shell';
import { localEnglish } from './english';
import { localSpanish } from './spanish';

/** Speaks the shell's language of the moment. A game's own language may have these words too. */
export function localWords({ words: { code }, options }: Shell): Translator<typeof localEnglish> {
  const own = options.languages?.find((language) => language.code === code)?.strings;
  const strings = { ...(/^es\b/.test(code) && localSpanish), ...own };
  return createTranslator(localEnglish, {
    code,
    name: code,
    strings: strings as Translation<typeof localEnglish>,
  });
}
