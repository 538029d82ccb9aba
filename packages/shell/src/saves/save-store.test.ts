import 'fake-indexeddb/auto';
import { createStore, get, set } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { SaveStore } from './save-store';

const saveAt = (at) => ({
  format: 1,
  at,
  score: at,
  run: { bytes: Uint8Array.of(at), id: 'run', tick: at, isFair: true, breakdown: [] },
});

async function reopen(gameId) {
  const store = new SaveStore(gameId);
  await store.refresh();
  return store;
}

afterEach(() => vi.restoreAllMocks());

test('saves outlast the page, the latest first, and each game has its own', async () => {
  const store = await reopen('lasting');
  await store.write('1', saveAt(1));
  await store.write('auto', saveAt(3));
  await store.write('2', saveAt(2));
  await store.write('1', undefined);
  expect((await reopen('lasting')).list()).toEqual([saveAt(3), saveAt(2)]);
  expect((await reopen('other')).list()).toEqual([]);
});

test.each([
  ['from a newer format', { format: 2, world: 'kept' }, 'storage.newer'],
  ['damaged', { ...saveAt(1), run: null }, 'storage.unreadable'],
])('a save that is %s is named, and is never written over', async (name, record, fault) => {
  const database = createStore(`playhead:${name}`, 'saves');
  await set('auto', record, database);
  const store = await reopen(name);
  expect([store.list(), store.fault]).toEqual([[], fault]);
  await store.write('auto', saveAt(2));
  const later = await reopen(name);
  expect([later.get('auto'), later.fault]).toEqual([saveAt(2), undefined]);
  await later.write('auto', undefined);
  expect([(await reopen(name)).list(), await get('auto', database)]).toEqual([[], record]);
});

const { put } = IDBObjectStore.prototype;

function refuse() {
  throw new DOMException('The disk is full', 'QuotaExceededError');
}

function cutOff(...given) {
  put.apply(this, given).onsuccess = () => this.transaction.abort();
  this.transaction.commit = () => undefined;
}

test.each([
  ['refused', refuse],
  ['cut off', cutOff],
])('a write that is %s says so, and leaves the last good save', async (name, fault) => {
  const store = await reopen(name);
  await store.write('auto', saveAt(1));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fault);
  expect(await store.write('auto', saveAt(2))).toBe(false);
  expect([store.get('auto'), (await reopen(name)).get('auto')]).toEqual([saveAt(1), saveAt(1)]);
});
