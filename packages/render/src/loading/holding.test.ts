import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Holding } from './holding';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two files, which arrive or fail when the test says so. */
function holdingOfTwo() {
  const live = new Set();
  const requests = [];
  const baker = {
    bake() {
      const texture = { once() {}, destroy: () => live.delete(texture) };
      live.add(texture);
      return texture;
    },
  };
  const file = {
    async load(from) {
      await new Promise((arrive, fail) => requests.push({ arrive, fail }));
      return from.bake();
    },
  };
  const holding = new Holding({ wall: file, bat: file }, baker);
  async function answer(error?) {
    const { arrive, fail } = requests.shift();
    if (error) fail(error);
    else arrive();
    await vi.advanceTimersByTimeAsync(0);
  }
  holding.want();
  return { holding, live, requests, answer };
}

test('textures load once with progress, and are all freed', async () => {
  const { holding, live, requests, answer } = holdingOfTwo();
  await answer();
  expect([holding.progress, holding.textures]).toEqual([0.5, undefined]);
  await answer();
  holding.want();
  expect([Object.keys(holding.textures), live.size, requests]).toEqual([['wall', 'bat'], 2, []]);
  holding.free();
  expect([holding.textures, live.size]).toEqual([undefined, 0]);
});

test('files of a visit that was left are dropped, even when they arrive during the next', async () => {
  const { holding, live, answer } = holdingOfTwo();
  await answer();
  holding.free();
  holding.want();
  await answer();
  expect([holding.progress, live.size, holding.error]).toEqual([0, 0, undefined]);
  await answer();
  await answer();
  expect([holding.progress, live.size]).toEqual([1, 2]);
});

test('a failure is named, keeps nothing, and is tried again after a wait or on request', async () => {
  const { holding, live, requests, answer } = holdingOfTwo();
  await answer();
  await answer(new Error('bat.png is missing'));
  holding.want();
  expect(holding.error.message).toBe('Texture "bat": bat.png is missing');
  expect([live.size, requests.length]).toEqual([0, 0]);
  await vi.advanceTimersByTimeAsync(1000);
  await answer(new Error('offline'));
  await answer();
  holding.retry();
  await answer();
  await answer();
  expect([holding.error, live.size, vi.getTimerCount()]).toEqual([undefined, 2, 0]);
});

test('leaving after a failure ends the attempts', async () => {
  const { holding, answer } = holdingOfTwo();
  await answer(new Error('offline'));
  holding.free();
  expect([holding.error, vi.getTimerCount()]).toEqual([undefined, 0]);
});
