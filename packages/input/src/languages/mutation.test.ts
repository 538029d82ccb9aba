import { expect, test } from 'vitest';
import { expectNoSlip, withScrap } from '../../../testing/test/mutations';
import { chooseLanguage, createTranslator } from '..';

test('any wish for a language gives one that is offered', () =>
  expectNoSlip({ cases: 200, mayAllPass: true }, (random) => {
    const offered = ['en', 'es', 'pt-BR'];
    const [search, stored, ...browser] = ['?lang=es-MX', 'pt_BR', 'es', 'fr'].map((wish) =>
      withScrap(wish, random),
    );
    expect(offered).toContain(chooseLanguage(offered, { search, stored, browser }));
  }));

test('a table with mistyped or missing phrases still gives words, and keeps each value as text', () =>
  expectNoSlip({ cases: 200, mayAllPass: true }, (random) => {
    const english = { won: { one: '{name} has {count} star', other: '{name} has {count} stars' } };
    const [one, other] = ['{name}: {count} estrella', '{name}: {count} estrellas'].map((phrase) =>
      withScrap(phrase, random),
    );
    const strings = random.pick([{}, { won: other }, { won: { other } }, { won: { one, other } }]);
    const words = createTranslator(english, { code: 'es', name: 'Español', strings });
    const text = words('won', { name: '$&{count}', count: random.pick([0, 1, 1e6, Number.NaN]) });
    expect(text).not.toMatch(/undefined|\[object|\$&(?!\{count\})/);
  }));
