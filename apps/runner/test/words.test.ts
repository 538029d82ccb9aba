import { expect, test } from 'vitest';
import { english } from '../src/view/words/english';
import { spanish } from '../src/view/words/spanish';
import { text } from '../src/view/words/text';

const valuesIn = (phrase) => (phrase.other ?? phrase).match(/\{\w+\}/g)?.sort();

test('each Spanish phrase takes the same values as its English one', () => {
  for (const [key, phrase] of Object.entries(english)) {
    expect(valuesIn(spanish[key]), key).toEqual(valuesIn(phrase));
  }
});

test('each language writes numbers in its own way', () => {
  expect(text('hud.metres', { metres: 12345 })).toEqual({
    en: '12,345 m',
    es: '12.345 m',
  });
});
