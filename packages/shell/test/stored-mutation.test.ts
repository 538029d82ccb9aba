import 'fake-indexeddb/auto';
import { createStore, get, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import { damagedJson, expectNoSlip, withOddValues } from '../../testing/test/mutations';
import { Outbox } from '../src/boards/outbox';
import { lastDaySchema, streakOn, withTry } from '../src/daily/streak';
import { keptRunsSchema, withRun } from '../src/ghosts/kept-runs';
import { SaveStore } from '../src/saves/save-store';
import { openSavedData } from '../src/storage/saved-data';

const TODAY = '2027-01-02';
const best = { score: 5, isWon: false, summary: { en: 'Far' } };
const ghost = { course: 'a', version: '2 2', score: 5, replay: '{}' };

test.each([
  {
    options: { name: 'daily', schema: lastDaySchema, initial: null },
    data: { date: '2027-01-01', streak: 3, tries: 2, best },
    change: (last) => withTry(last, TODAY, best),
    holds: (last) => Number.isSafeInteger(streakOn(last, TODAY)) && streakOn(last, TODAY) > 0,
  },
  {
    options: { name: 'ghosts', schema: keptRunsSchema, initial: [] },
    data: [ghost, { ...ghost, course: 'b' }],
    change: (runs) => withRun(runs, { ...ghost, score: 9 }),
    holds: (runs) => runs[0].course === 'a' && runs[0].score >= 9,
  },
])('a damaged $options.name store is used or kept aside, and the next run counts', (store) =>
  expectNoSlip({ cases: 200 }, (random) => {
    const key = `playhead:walker:own.${store.options.name}`;
    const text = damagedJson(JSON.stringify({ format: 1, data: store.data }), random);
    const items = new Map([[key, text]]);
    const storage = { getItem: (name) => items.get(name) ?? null, setItem: items.set.bind(items) };
    const faults = [];
    const host = { gameId: 'walker', open: () => storage, warn: (fault) => faults.push(fault) };
    const visit = () => openSavedData(host).own(store.options);
    visit().update(store.change);
    expect(store.holds(visit().read()), text).toBe(true);
    if (faults.length > 0) expect(items.get(key)).toBe(text);
    return faults.length === 0;
  }),
);

test('a damaged slot is listed or passed over, stays stored, and hides no other', async () => {
  const breakdown = [{ label: { en: 'Coins' }, points: 5, count: 1 }];
  const run = { bytes: Uint8Array.of(1), id: 'run', tick: 9, isFair: true, breakdown };
  const good = { format: 1, at: 1, score: 5, level: 2, label: 'Cave', run };
  const slots = createStore('playhead:mutated', 'saves');
  await set('1', good, slots);
  await expectNoSlip({ cases: 100 }, async (random) => {
    const damaged = withOddValues(good, random);
    await set('2', damaged, slots);
    const store = new SaveStore('mutated');
    await store.refresh();
    expect([store.get('1'), await get('2', slots)]).toEqual([good, damaged]);
    for (const { at, run } of store.list()) {
      expect([new Date(at).getTime(), run.bytes]).toEqual([Math.trunc(at), good.run.bytes]);
    }
    return store.get('2') !== undefined;
  });
});

test('a damaged run in the outbox is sent as text or passed over, and holds up no other', async () => {
  const good = { key: 'good', name: 'Ana', replay: 'good', score: 1, options: { level: 1 } };
  const runs = createStore('playhead-outbox:mutated', 'runs');
  await expectNoSlip({ cases: 100 }, async (random) => {
    await set('bad', withOddValues({ ...good, key: 'bad', replay: 'bad' }, random), runs);
    await set('good', good, runs);
    const sent = [];
    const post = async ({ name, replay }) => sent.push({ name, replay });
    await new Outbox('mutated', { post }, new AbortController().signal, () => {}).resume();
    expect(sent.at(-1)).toEqual({ name: 'Ana', replay: 'good' });
    expect(sent[0]).toEqual({ name: expect.any(String), replay: expect.any(String) });
    return sent.length > 1;
  });
});
