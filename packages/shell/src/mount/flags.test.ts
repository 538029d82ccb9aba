import { createTranslator } from '@playhead/input';
import { expect, test } from 'vitest';
import { shellEnglish } from '../languages/english';
import { readFlags } from './flags';

const words = createTranslator(shellEnglish);
const LEVELS = { min: 1, max: 10, initial: 1 };

test('good flags are read without a note', () => {
  expect(readFlags('?seed=-7&level=10&renderer=canvas&play&debug&utm=x', LEVELS, words)).toEqual({
    seed: -7,
    level: 10,
    renderer: 'canvas',
    play: true,
    debug: true,
    notes: [],
  });
});

test.each([
  'seed=abc',
  'seed=',
  'seed=1.5',
  'seed=99999999999999999999',
  'level=0',
  'level=11',
  'renderer=vulkan',
])('%s gets a note and the default', (flag) => {
  const { seed, level, renderer, notes } = readFlags(`?${flag}`, LEVELS, words);
  expect([seed, level, renderer]).toEqual([undefined, undefined, undefined]);
  expect(notes).toEqual([expect.stringContaining(flag)]);
});

test('a level for a game with none gets a note', () => {
  expect(readFlags('?level=2', undefined, words).notes).toEqual([
    expect.stringContaining('no levels'),
  ]);
});
