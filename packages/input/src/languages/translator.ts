import { fillPhrase, type LocalText, type Phrase, type Plural, textIn } from './text';

/** Phrases by key. Write the English one `as const`, and its keys and values are type-checked. */
export type StringTable = Readonly<Record<string, Phrase>>;

/** A table in another language. A key that is left out is a compile error. */
export type Translation<Table extends StringTable> = { readonly [Key in keyof Table]: Phrase };

/** A language that a table has been put into. */
export interface Language<Table extends StringTable> {
  /** A BCP 47 code, such as `es` or `pt-BR`. It decides plurals and numbers. */
  readonly code: string;
  /** Its name for itself, such as `Español`. */
  readonly name: string;
  readonly strings: Translation<Table>;
}

type NamesIn<P> = P extends Plural
  ? 'count' | NamesIn<P['other']>
  : P extends `${string}{${infer Name}}${infer Rest}`
    ? Name | NamesIn<Rest>
    : never;

type ValuesFor<P> = [NamesIn<P>] extends [never]
  ? []
  : [values: { readonly [Name in NamesIn<P>]: Name extends 'count' ? number : number | LocalText }];

/** Speaks one language. Call it with a table's key, and the values that its phrase names. */
export interface Translator<Table extends StringTable> {
  <Key extends keyof Table>(key: Key, ...values: ValuesFor<Table[Key]>): string;
  /** The language's code. */
  readonly code: string;
  /** A game's own text, or a number, in this language. */
  text(text: LocalText | number): string;
}

/** Reads a table in a language. With no language, or where it lacks a key, the words are English. */
export function createTranslator<Table extends StringTable>(
  english: Table,
  language?: Language<NoInfer<Table>>,
): Translator<Table> {
  const code = language?.code ?? 'en';
  function translate(key: keyof Table, ...[values = {}]: object[]): string {
    const phrase = language?.strings[key];
    return fillPhrase(phrase ?? english[key], { ...values }, phrase === undefined ? 'en' : code);
  }
  return Object.assign(translate, { code, text: (text: LocalText | number) => textIn(text, code) });
}
