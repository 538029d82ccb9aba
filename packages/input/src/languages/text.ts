/** A wording for each of a language's plural forms. The value named `count` picks one. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & {
  readonly other: string;
};

/** Words in one language. A name in braces, such as `{level}`, stands for a value. */
export type Phrase = string | Plural;

/** Something in English, and in other languages by their codes: `{ en, es, 'pt-BR' }`. */
export interface ByLanguage<T> {
  readonly en: T;
  readonly [code: string]: T;
}

/**
 * A game's own words: one string for every player, or one for each language. It isn't called
 * `Text` because the DOM and PixiJS both have a class of that name.
 */
export type LocalText = string | ByLanguage<string>;

/** What goes in a phrase's braces. Numbers are written in the language's own way. */
export type PhraseValues = Readonly<Record<string, number | LocalText>>;

interface Formats {
  readonly numbers: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
}

// A HUD writes numbers on every frame, and making a format costs far more than using one.
const formats = new Map<string, Formats>();

function formatsOf(code: string): Formats {
  const known = formats.get(code) ?? {
    numbers: new Intl.NumberFormat(code),
    plurals: new Intl.PluralRules(code),
  };
  formats.set(code, known);
  return known;
}

/**
 * How the shell's own languages write whole numbers: the mark between thousands, and the first number
 * to have one. A page's first use of `Intl` takes a phone some 50 ms, which most games can do without.
 */
const THOUSANDS = new Map([
  ['en', { mark: ',', from: 1000 }],
  ['es', { mark: '.', from: 10_000 }],
]);
/** From here up, Spanish has a third plural form. */
const MILLION = 1e6;

function writeNumber(value: number, code: string): string {
  const thousands = THOUSANDS.get(code);
  if (!thousands || !Number.isSafeInteger(value) || Object.is(value, -0)) {
    return formatsOf(code).numbers.format(value);
  }
  const digits = String(value);
  return Math.abs(value) < thousands.from
    ? digits
    : digits.replace(/\B(?=(\d{3})+$)/g, thousands.mark);
}

function pluralForm(count: number, code: string): Intl.LDMLPluralRule {
  const isPlain = THOUSANDS.has(code) && Number.isInteger(count) && count >= 0 && count < MILLION;
  if (!isPlain) return formatsOf(code).plurals.select(count);
  return count === 1 ? 'one' : 'other';
}

/** `pt-BR` gives `pt`. */
export function withoutRegion(code: string): string {
  return code.split('-')[0];
}

/** A text's words in a language, or in English where it has none. A number is written out. */
export function textIn(text: LocalText | number, code: string): string {
  if (typeof text === 'number') return writeNumber(text, code);
  return typeof text === 'string' ? text : (text[code] ?? text[withoutRegion(code)] ?? text.en);
}

export function fillPhrase(phrase: Phrase, values: PhraseValues, code: string): string {
  const wording =
    typeof phrase === 'string'
      ? phrase
      : (phrase[pluralForm(Number(values.count), code)] ?? phrase.other);
  return wording.replace(/\{(\w+)\}/g, (braces, name: string) =>
    Object.hasOwn(values, name) ? textIn(values[name], code) : braces,
  );
}

/**
 * Puts values in a text, in each of its languages, so the caller need not know the player's:
 * `fillText({ en: 'Wave {wave}', es: 'Oleada {wave}' }, { wave })`.
 */
export function fillText(phrases: ByLanguage<Phrase>, values: PhraseValues): ByLanguage<string> {
  const filled = Object.entries(phrases).map(([code, phrase]) => [
    code,
    fillPhrase(phrase, values, code),
  ]);
  return Object.fromEntries(filled);
}
