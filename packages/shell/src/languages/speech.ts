import { chooseLanguage, createTranslator, type Language } from '@playhead/input';
import { type ShellWords, shellEnglish } from './english';
import type { ShellLanguage } from './language';

const ENGLISH: ShellLanguage = { code: 'en', name: 'English', strings: {} };

/** A game may offer an `en` of its own, to reword the shell. */
export function withEnglish(languages: readonly ShellLanguage[] = []): readonly ShellLanguage[] {
  return languages.some(({ code }) => code === 'en') ? languages : [ENGLISH, ...languages];
}

/** What the language with this code says of its translation. */
export function noteOf(
  languages: readonly ShellLanguage[] | undefined,
  code: string,
): string | undefined {
  return languages?.find((language) => language.code === code)?.note;
}

/** The language in use. The address outranks a stored choice, and that outranks the browser. */
export class Speech {
  language = ENGLISH;
  words: ShellWords = createTranslator(shellEnglish);
  private readonly offered: readonly ShellLanguage[];

  constructor(languages: readonly ShellLanguage[] | undefined) {
    this.offered = withEnglish(languages);
    this.choose(undefined, location.search);
  }

  choose(stored: string | undefined, search?: string): void {
    const codes = this.offered.map(({ code }) => code);
    const code = chooseLanguage(codes, { search, stored, browser: navigator.languages });
    this.language = this.offered[codes.indexOf(code)];
    this.words = createTranslator(shellEnglish, this.language as Language<typeof shellEnglish>);
  }
}
