import { button } from '@playhead/core';
import { expect, test } from 'vitest';
import { createRig } from '../../test/rig';
import {
  chooseLanguage,
  createTranslator,
  defineBindings,
  fillText,
  inputEnglish,
  inputSpanish,
  textIn,
} from '../index';

const english = { hello: 'Hello, {name}', lives: { one: '{count} life', other: '{count} lives' } };

test('plurals and numbers follow the language', () => {
  const lives = { one: '{count} życie', few: '{count} życia', other: '{count} żyć' };
  const polish = createTranslator(english, { code: 'pl', strings: { lives } });
  expect([1, 3, 5].map((count) => polish('lives', { count }))).toEqual([
    '1 życie',
    '3 życia',
    '5 żyć',
  ]);
  expect(createTranslator(english)('lives', { count: 12345 })).toBe('12,345 lives');
  expect(textIn(12345.5, 'es')).toBe('12.345,5');
});

test('a key that a language lacks is English, plural rules included', () => {
  const french = createTranslator(english, { code: 'fr', strings: {} });
  expect(french('lives', { count: 0 })).toBe('0 lives');
});

test('a value stays text, whatever it holds', () => {
  expect(createTranslator(english)('hello', { name: '$& {name}' })).toBe('Hello, $& {name}');
});

test('a text falls back from a region to its language, and then to English', () => {
  const text = { en: 'Bus', pt: 'Autocarro', 'pt-BR': 'Ônibus' };
  expect(['pt-BR', 'pt-PT', 'de'].map((code) => textIn(text, code))).toEqual([
    'Ônibus',
    'Autocarro',
    'Bus',
  ]);
});

test('a text is filled in each of its languages, with values that are texts too', () => {
  const phrases = { en: '{item}: {price}', es: '{item}: {price}' };
  expect(fillText(phrases, { item: { en: 'Key', es: 'Llave' }, price: 25000 })).toEqual({
    en: 'Key: 25,000',
    es: 'Llave: 25.000',
  });
});

test.each([
  [{ search: '?lang=es', stored: 'en', browser: ['en'] }, 'es'],
  [{ search: '?lang=xx', stored: 'es', browser: ['en'] }, 'es'],
  [{ search: '?lang=ES_mx' }, 'es'],
  [{ browser: ['de-DE', 'es-419', 'en'] }, 'es'],
  [{ browser: ['en-GB', 'es'] }, 'en'],
  [{ browser: ['pt'] }, 'pt-BR'],
  [{ search: '?lang=', stored: null, browser: ['ja'] }, 'en'],
])('%j chooses %s', (wishes, code) => {
  expect(chooseLanguage(['en', 'es', 'pt-BR'], wishes)).toBe(code);
});

test('each Spanish phrase names the same values as the English', () => {
  const names = (table) =>
    Object.entries(table).map(([key, phrase]) => [key, phrase.match(/\{\w+\}/g)?.sort()]);
  expect(names(inputSpanish.strings)).toEqual(names(inputEnglish));
});

test('labels, key names and touch buttons change language at once', () => {
  const jump = {
    label: { en: 'Jump', es: 'Saltar' },
    keys: ['Space'],
    touch: { icon: 'jump', side: 'right' },
  };
  const { controls, element } = createRig({ bound: defineBindings({ jump: button() }, { jump }) });
  expect(controls.describe('keyboard')).toEqual([{ label: 'Jump', controls: ['Space'] }]);
  controls.setLanguage(inputSpanish);
  expect(controls.describe('keyboard')).toEqual([{ label: 'Saltar', controls: ['Espacio'] }]);
  expect(controls.describe('touch')[0].controls).toEqual(['Botón Saltar']);
  expect(controls.keySlots()[0].label).toBe('Saltar');
  expect(controls.keyName('NumpadEnter')).toBe('Num Intro');
  expect(element.querySelector('button').ariaLabel).toBe('Saltar');
});
