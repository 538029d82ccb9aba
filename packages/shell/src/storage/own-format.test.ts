import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openSavedData } from './saved-data';

const HATS = { name: 'scores', schema: v.array(v.string()), initial: [] };
const KEY = 'playhead:walker:own.scores';

function visit(items, setItem = (key, text) => items.set(key, text)) {
  const warnings = [];
  const open = () => ({ getItem: (key) => items.get(key) ?? null, setItem });
  const saved = openSavedData({ gameId: 'walker', open, warn: (fault) => warnings.push(fault) });
  const add = (hat) => saved.own(HATS).update((hats) => [...hats, hat]);
  return { add, hats: () => saved.own(HATS).read(), warnings };
}

test("a game's own store outlasts the page, merges two tabs, and leaves the shell's keys alone", () => {
  const items = new Map();
  const [first, second] = [visit(items), visit(items)];
  expect(first.hats()).toEqual([]);
  first.add('cap');
  second.add('crown');
  expect(visit(items).hats()).toEqual(['cap', 'crown']);
  expect([...items.keys()]).toEqual([KEY]);
});

test('a value that fails the schema is kept aside, and the player is told', () => {
  const damaged = '{"format":1,"data":[7]}';
  const items = new Map([[KEY, damaged]]);
  const { add, hats, warnings } = visit(items);
  add('cap');
  expect([hats(), items.get(KEY), warnings]).toEqual([['cap'], damaged, ['storage.unreadable']]);
});

test('where storage is full, the store goes on in memory', () => {
  const { add, hats, warnings } = visit(new Map(), () => {
    throw new Error('full');
  });
  add('cap');
  add('crown');
  expect([hats(), warnings]).toEqual([['cap', 'crown'], ['storage.unavailable']]);
});
