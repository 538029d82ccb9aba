import { expect, test } from 'vitest';
import { createSim, defineGame, verifyReplay } from '../..';

const reporting = (fields) =>
  defineGame({
    id: 'idle',
    capacity: 1,
    status: () => ({ phase: 'playing', score: 0, ...fields }),
  });

function replayOf(game, ticks) {
  const sim = createSim(game, { record: true });
  for (let i = 0; i < ticks; i++) sim.step();
  return sim.replay();
}

test.each([
  [{ bag: [1, { gem: null }] }, { bag: [1, { gem: null }] }, true],
  [{ bag: { gem: 1 } }, { bag: { gem: 1, key: 1 }, more: 2 }, true],
  [{ bag: { length: 1 } }, { bag: { length: 1, key: 1 } }, true],
  [{ score: Number.NaN }, { score: Number.NaN }, true],
  [{ score: Number.NaN }, { score: 0 }, false],
  [{ score: 1 }, { score: 2 }, false],
  [{ bag: [1] }, { bag: [1, 2] }, false],
  [{ bag: [1, 2] }, { bag: [1, 3] }, false],
  [{ bag: {} }, { bag: null }, false],
  [{ bag: {} }, { bag: 1 }, false],
  [{ bag: null }, { bag: {} }, false],
])('a status may gain fields, but not change: %j against %j is %s', (then, now, ok) => {
  const verdict = verifyReplay(reporting(now), replayOf(reporting(then), 2));
  expect([verdict.ok, verdict.divergedAt]).toEqual([ok, ok ? undefined : 2]);
});

test('progress is told of the start and of each tick', () => {
  const game = reporting({});
  const heard = [];
  verifyReplay(game, replayOf(game, 2), {
    onProgress: (tick, ticks) => heard.push(`${tick}/${ticks}`),
  });
  expect(heard).toEqual(['0/2', '1/2', '2/2']);
});

test('a crash in setup is a divergence at tick 0', () => {
  function build() {
    throw new Error('no level');
  }
  const game = reporting({});
  expect(verifyReplay({ ...game, setup: build }, replayOf(game, 2))).toMatchObject({
    ok: false,
    divergedAt: 0,
    error: 'build failed on tick 0: no level',
  });
});

test.each([{ finalHash: 'wrong' }, { hashes: ['wrong'] }])(
  'a replay that ends on a second must match both hashes of its last tick: %j',
  (change) => {
    const game = reporting({});
    const file = JSON.parse(replayOf(game, 60));
    expect(verifyReplay(game, JSON.stringify(file)).ok).toBe(true);
    expect(verifyReplay(game, JSON.stringify({ ...file, ...change })).divergedAt).toBe(60);
  },
);
