import { expect, test } from 'vitest';
import { fillText } from '../index';

const FORMS = { zero: 'zero', one: 'one', two: 'two', few: 'few', many: 'many', other: 'other' };
const SIZES = [0, 1, 1.5, 2, 21, 999, 1000, 9999, 10_000, 123_456, 1e6, 2e6 + 1, 2 ** 53, 1e21];

test.each(['en', 'es', 'es-MX', 'pl'])('numbers and plurals in %s are those of Intl', (code) => {
  for (const count of [...SIZES, ...SIZES.map((size) => -size), Number.NaN]) {
    const say = (phrase) => fillText({ en: phrase, [code]: phrase }, { count })[code];
    expect(say('{count}')).toBe(new Intl.NumberFormat(code).format(count));
    expect(say(FORMS)).toBe(new Intl.PluralRules(code).select(count));
  }
});
