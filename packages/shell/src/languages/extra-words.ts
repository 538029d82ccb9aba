import {
  createTranslator,
  type StringTable,
  type Translation,
  type Translator,
} from '@playhead/input';
import type { Shell } from '../api/shell';

/** An extension's words, in the shell's language of the moment. A game's own language may have them too. */
export function extraWords<T extends StringTable>(
  { words: { code }, options }: Shell,
  english: T,
  spanish: Translation<T>,
): Translator<T> {
  const own = options.languages?.find((language) => language.code === code)?.strings;
  const strings = { ...(/^es\b/.test(code) && spanish), ...own } as Translation<T>;
  return createTranslator(english, { code, name: code, strings });
}
