import { readFileSync } from 'node:fs';
import { createRandom } from '@playhead/core';
import { expect, test } from 'vitest';
import { nextToWin, withWin } from './progress';
import { openSavedData } from './saved-data';
import { withScore } from './scores';

const SCRAPS = ['', 'null', '-1', '1e999', '0.5', '"x"', '[]', '{}', 'true', '"__proto__"', '\0'];
const TOKEN = /"[^"]*"|[\w.]+|\S/g;

function mutated(text, random) {
  const tokens = text.match(TOKEN);
  for (let left = random.integer(1, 2); left > 0; left--) {
    tokens[random.integer(0, tokens.length - 1)] = random.pick([...SCRAPS, random.pick(tokens)]);
  }
  return tokens
    .slice(0, random.chance(0.1) ? random.integer(0, tokens.length) : undefined)
    .join('');
}

function open(items) {
  const warnings = [];
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  const warn = (text) => warnings.push(text);
  return { saved: openSavedData({ gameId: 'walker', open: () => storage, warn }), warnings };
}

test.each([
  ['settings', (settings) => ({ ...settings, musicVolume: 0.5 })],
  ['scores', (scores) => withScore(scores, { score: 7, at: 0 })],
  ['progress', (won) => withWin(won, nextToWin(won, { min: 1, max: 9, initial: 1 }), 2)],
])('damaged %s are used or kept aside, and what is saved next opens again', (name, change) => {
  const sample = readFileSync(
    new URL(`../../test/samples/${name}-1.json`, import.meta.url),
    'utf8',
  );
  const key = `playhead:walker:${name}`;
  const random = createRandom(1, name);
  let used = 0;
  for (let round = 0; round < 1500; round++) {
    const text = mutated(sample, random);
    const items = new Map([[key, text]]);
    const { saved, warnings } = open(items);
    const changed = change(saved[name].read());
    saved[name].update(change);
    if (warnings.length === 0) used++;
    else
      expect([warnings, items.get(key)]).toEqual([
        [expect.stringMatching(/unreadable|newer/)],
        text,
      ]);
    const later = open(items);
    expect([later.saved[name].read(), later.warnings], text).toEqual([changed, []]);
  }
  expect(used).toBeGreaterThan(10);
  expect(used).toBeLessThan(1000);
});
