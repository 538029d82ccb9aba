import { expect, test } from 'vitest';
import { lettersOf, wrapText } from './wrap';

const wrap = (text, width) => wrapText(text, width, (line) => lettersOf(line).length);

test('lines end between words, and punctuation stays with its word', () => {
  expect(wrap('Take this, "friend"! ¿Qué tal?', 10)).toEqual([
    'Take this,',
    '"friend"!',
    '¿Qué tal?',
  ]);
  expect(wrap('a well-worn map', 7)).toEqual(['a well-', 'worn', 'map']);
  expect(wrap('pay 10\u00a0gold', 8)).toEqual(['pay', '10\u00a0gold']);
});

test('newlines of any kind are kept, blank lines too', () => {
  expect(wrap('one\r\n\ntwo', 20)).toEqual(['one', '', 'two']);
});

test('a word too long for a line is cut, but never within a letter', () => {
  expect(wrap('abcdefg', 3)).toEqual(['abc', 'def', 'g']);
  expect(wrap('👩‍🚀👩‍🚀e\u0301', 0)).toEqual(['👩‍🚀', '👩‍🚀', 'e\u0301']);
});

test('Japanese wraps without spaces, and no line starts with a stop', () => {
  const text = '北の洞窟には、古い剣が眠っている。「気をつけて」と彼は言った。';
  for (let width = 5; width < 12; width++) {
    const lines = wrap(text, width);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => line.length > width || /^[、。」]|「$/.test(line))).toEqual([]);
  }
});
