import 'fake-indexeddb/auto';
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
