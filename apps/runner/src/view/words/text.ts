import { createTranslator, type LocalText } from '@playhead/input';
import { english } from './english';
import { spanish } from './spanish';

const en = createTranslator(english);
const es = createTranslator(english, { code: 'es', name: 'Español', strings: spanish });

/** A phrase of the string tables in every language, for the shell to choose from. */
export function text<Key extends keyof typeof english>(
  ...phrase: Parameters<typeof en<Key>>
): LocalText {
  return { en: en<Key>(...phrase), es: es<Key>(...phrase) };
}
