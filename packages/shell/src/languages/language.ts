import { type InputLanguage, inputEnglish, type Translation } from '@playhead/input';
import { boardsEnglish } from '../boards/english';
import { dailyEnglish } from '../daily/english';
import { ghostsEnglish } from '../ghosts/english';
import { localEnglish } from '../local/english';
import { onlineEnglish } from '../online/english';
import { shellEnglish } from './english';

type Strings = typeof shellEnglish &
  typeof localEnglish &
  typeof onlineEnglish &
  typeof ghostsEnglish &
  typeof dailyEnglish &
  typeof boardsEnglish;

/** A language that a game offers. */
export interface ShellLanguage {
  /** A BCP 47 code, such as `es` or `pt-BR`. It decides plurals and numbers. */
  readonly code: string;
  /** Its name for itself, such as `Español`. */
  readonly name: string;
  /** A translation of `english.strings`. A text that is left out stays English. */
  readonly strings: Partial<Translation<Strings>>;
  /** A word about the translation, in the language. Options and Credits show it while it is in use. */
  readonly note?: string;
  /** The names of keys and buttons. */
  readonly input?: InputLanguage;
}

/** Every word of the shell, its extensions and input, to translate or to reword. */
export const english: ShellLanguage = {
  code: 'en',
  name: 'English',
  strings: /* @__PURE__ */ Object.assign(
    {},
    shellEnglish,
    localEnglish,
    onlineEnglish,
    ghostsEnglish,
    dailyEnglish,
    boardsEnglish,
  ),
  input: { code: 'en', name: 'English', strings: inputEnglish },
};
