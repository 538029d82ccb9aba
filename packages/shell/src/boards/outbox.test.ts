import { BoardError } from '@playhead/net';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get, set } from 'idb-keyval';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from './outbox';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const postingOf = (key) => ({
  run: { key, name: 'Ana', replay: key, score: 1, options: {} },
  isKept: false,
});

/** A page's outbox. `failureOf` gives what the server does wrong with a run, if anything. */
function openPage(failureOf = () => undefined) {
  const sent = [];
  const lifetime = new AbortController();
  async function post({ replay }) {
    sent.push(replay);
    const failure = failureOf(replay);
    if (failure) throw failure;
    return { id: replay, score: 1, rank: 1 };
  }
  const outbox = new Outbox('game', { post }, lifetime.signal, () => {});
  return { outbox, sent, close: () => lifetime.abort() };
}

async function sentAfterReload() {
  const { outbox, sent } = openPage();
  await outbox.resume();
  return sent;
}

const away = () => new BoardError('unreachable', 'away');

test('a run that the server missed is sent after a reload, and then never again', async () => {
  const posting = postingOf('a');
  await openPage(away).outbox.add(posting);
  expect(posting).toMatchObject({ isKept: true, error: { code: 'unreachable' } });
  expect([await sentAfterReload(), await sentAfterReload()]).toEqual([['a'], []]);
});

test('a busy server is left alone for as long as it asks, and then tried again', async () => {
  let failure = new BoardError('busy', 'full', { retryAfter: 60 });
  const { outbox, sent } = openPage(() => failure);
  const posting = postingOf('a');
  await outbox.add(posting);
  failure = undefined;
  await vi.advanceTimersByTimeAsync(59_000);
  expect(sent).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(31_000);
  expect(posting).toMatchObject({ posted: { id: 'a' }, error: undefined });
});

test('tries grow rarer, and stop when the game is unmounted', async () => {
  const { outbox, sent, close } = openPage(away);
  await outbox.add(postingOf('a'));
  await vi.advanceTimersByTimeAsync(3_600_000);
  const tries = sent.length;
  expect([tries > 10, tries < 20]).toEqual([true, true]);
  close();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(sent).toHaveLength(tries);
});

test('a run that is refused or discarded is not sent again', async () => {
  const { outbox } = openPage((key) => (key === 'a' ? new BoardError('copy', 'copy') : away()));
  const [refused, discarded] = [postingOf('a'), postingOf('b')];
  await outbox.add(refused);
  await outbox.add(discarded);
  await outbox.discard(discarded);
  expect([refused.error.code, outbox.waiting, await sentAfterReload()]).toEqual(['copy', [], []]);
});

test('a run that the server always fails on does not hold up the others', async () => {
  const { outbox } = openPage(away);
  for (const key of ['a', 'b']) await outbox.add(postingOf(key));
  const later = openPage((key) => key === 'a' && away());
  await later.outbox.resume();
  await later.outbox.send();
  expect(later.outbox.waiting.map(({ run }) => run.key)).toEqual(['a']);
});

test('with no storage a run is still sent, and is known not to be kept', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const posting = postingOf('a');
  await openPage().outbox.add(posting);
  expect(posting).toMatchObject({ isKept: false, posted: { id: 'a' } });
});

test('a stored run that can’t be read is left where it is', async () => {
  const store = createStore('playhead-outbox:game', 'runs');
  await set('odd', { key: 'odd' }, store);
  expect([await sentAfterReload(), await get('odd', store)]).toEqual([[], { key: 'odd' }]);
});
