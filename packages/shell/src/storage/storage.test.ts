import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startRun } from '../../test/walker';
import { Records } from '../session/records';
import { nextToWin, withWin } from './progress';
import { openSavedData } from './saved-data';
import { bestOf, readBestScore, withScore } from './scores';

const KEY = 'playhead:walker:scores';

function tab(items = new Map(), overrides = {}) {
  const warnings = [];
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  const open = overrides.open ?? (() => ({ ...storage, ...overrides }));
  const saved = openSavedData({ gameId: 'walker', open, warn: (text) => warnings.push(text) });
  const add = (score, level) =>
    saved.scores.update((all) => withScore(all, { score, level, at: 0 }));
  return { saved, add, warnings, best: (level) => bestOf(saved.scores.read(), level) };
}

function refuse() {
  throw new Error('refused');
}

test('the first format of each stored value still opens', () => {
  const sample = (name) =>
    readFileSync(new URL(`../../test/samples/${name}-1.json`, import.meta.url), 'utf8');
  const { saved, best, warnings } = tab(
    new Map(
      ['settings', 'scores', 'progress'].map((name) => [`playhead:walker:${name}`, sample(name)]),
    ),
  );
  expect(saved.settings.read()).toEqual({
    muted: true,
    musicVolume: 0.25,
    effectsVolume: 1,
    reducedMotion: true,
    keys: { fire: ['KeyF'] },
  });
  expect([best(), best(2), best(1)]).toEqual([4200, 4200, undefined]);
  expect(saved.progress.read()).toEqual({ 1: { stars: 3 }, 2: { stars: 1 } });
  expect(warnings).toEqual([]);
});

test('two tabs that each set a high score keep both', () => {
  const items = new Map();
  const [first, second] = [tab(items), tab(items)];
  expect([first.best(), second.best()]).toEqual([undefined, undefined]);
  first.add(300);
  second.add(200);
  expect(
    tab(items)
      .saved.scores.read()
      .map(({ score }) => score),
  ).toEqual([300, 200]);
});

test.each([
  ['blocked', { open: refuse }],
  ['unreadable', { getItem: refuse }],
  ['full', { setItem: refuse }],
])('storage that is %s goes on in memory, and says so once', (_, overrides) => {
  const { saved, add, best, warnings } = tab(new Map(), overrides);
  add(10);
  add(30);
  saved.settings.update((settings) => ({ ...settings, muted: true }));
  expect([best(), saved.settings.read().muted]).toEqual([30, true]);
  expect(warnings).toEqual(['storage.unavailable']);
});

test('full storage still gives up the scores that it has', () => {
  const items = new Map();
  tab(items).add(500);
  const full = tab(items, { setItem: refuse });
  full.add(20);
  expect(full.best()).toBe(500);
});

test.each([
  ['cut short', '{"format":1,"data":[{"sco', 'storage.unreadable'],
  ['empty', '', 'storage.unreadable'],
  ['of the wrong shape', '{"format":1,"data":[{"score":"many"}]}', 'storage.unreadable'],
  ['from a newer format', '{"format":2,"data":[]}', 'storage.newer'],
])(
  'a value that is %s is never overwritten, and new scores are kept beside it',
  (_, text, said) => {
    const items = new Map([[KEY, text]]);
    const { add, warnings } = tab(items);
    add(10);
    add(20);
    expect(items.get(KEY)).toBe(text);
    expect(warnings).toEqual([said]);
    const later = tab(items);
    expect([later.best(), later.warnings]).toEqual([20, []]);
  },
);

test('each level keeps its own ten best scores', () => {
  const { saved, add, best } = tab();
  add(1, 2);
  for (let score = 100; score < 130; score++) add(score, 1);
  expect([saved.scores.read().length, best(1), best(2), best()]).toEqual([11, 129, 1, 129]);
});

test('a worse win never takes stars away, and play goes on from the first level not won', () => {
  const progress = withWin(withWin(withWin({}, 1, 3), 1, 1), 3, 2);
  expect(progress[1].stars).toBe(3);
  expect(nextToWin(progress, { min: 1, max: 3, initial: 1 })).toBe(2);
  expect(nextToWin(withWin(progress, 2, 0), { min: 1, max: 3, initial: 1 })).toBe(1);
});

test.each([
  ['fair', true, undefined, 30],
  ['rewound', false, undefined, undefined],
  ['cheated', true, () => false, undefined],
])('only a fair run sets a record: %s', (_, isFair, setsRecord, kept) => {
  const { run, play } = startRun({ tuning: { goal: 29.5 } });
  play(40);
  const { saved, best } = tab();
  run.isFair = isFair;
  expect(new Records({ setsRecord }, saved).finish(run).isNewBest).toBe(kept !== undefined);
  expect(best()).toBe(kept);
});

test('the best score is undefined, not an error, where there is no storage', () => {
  expect(readBestScore('walker')).toBeUndefined();
});
