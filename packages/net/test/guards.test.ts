import { verifyReplay } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../testing/test/mutations';
import { joinMatch } from '../src';
import { masher } from './duel';
import { table } from './table';

/** An honest player, and another whose connection the test can write to. */
async function withMeddler(options) {
  const seated = await table([{}], { players: 2 });
  const line = seated.network.line();
  let connection = null;
  const server = {
    now: () => line.now(),
    connect(request, listener) {
      connection = line.connect(request, listener);
      return connection;
    },
  };
  const { game, matches, inputs, play } = seated;
  matches.push(await joinMatch(game, { server, room: matches[0].room, ...options }));
  inputs.push(() => ({}));
  play(1);
  return { ...seated, send: (message) => connection.send(message) };
}

test.each([
  ['a tick far ahead', [0, 9999, [0, 0, 1, 0, 0]]],
  ['a tick that is no whole number', [0, 45.5, [0, 0, 1, 0, 0]]],
  ['a button pressed twice as hard', [0, 50, [0, 0, 2, 0, 0]]],
  ['an axis past its end', [0, 50, [0, 101, 0, 0, 0]]],
  ['a point at infinity', [0, 50, [0, 0, 0, Infinity, 0]]],
  ['input for a second seat', [0, 50, [0, 0, 1, 0, 0, 0, 0, 1, 0, 0]]],
  ['a frame of its own', [10, [[[0, 0, 2, 1]]]]],
  ['a very long hash', [2, 60, 'f'.repeat(1000)]],
  ['no list', { length: 1, 0: 5 }],
])('a client that sends %s is sent away, and the match goes on', async (_, message) => {
  const { matches, play, send } = await withMeddler();
  send(message);
  play(1);
  expect([matches[1].error?.code, matches[0].connection]).toEqual(['invalid', 'connected']);
});

test('a sound input by the same way is taken, but not from a watcher', async () => {
  for (const [watch, code] of [
    [false, undefined],
    [true, 'invalid'],
  ]) {
    const { matches, play, send } = await withMeddler({ watch });
    send([0, 50, [0, 0, 1, 0, 0]]);
    play(1);
    expect(matches[1].error?.code).toBe(code);
  }
});

test('one player cannot end the run for the others', async () => {
  const { matches, play, send } = await withMeddler();
  send([5]);
  send([4, true]);
  play(3);
  expect(matches[0].sealedTick).toBeGreaterThan(200);
});

test('whatever a client sends, the honest player keeps a sound run', async () => {
  const part = fc.oneof(
    fc.nat(130),
    fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
    fc.anything(),
  );
  const message = fc
    .tuple(fc.nat(6), fc.array(part, { maxLength: 2 }))
    .map(([kind, rest]) => [kind, ...rest]);
  const property = fc.asyncProperty(
    fc.array(message, { minLength: 1, maxLength: 4 }),
    async (messages) => {
      const { game, matches, inputs, play, send } = await withMeddler();
      inputs[0] = masher(3);
      for (const each of messages) send(each);
      play(0.5);
      expect(matches[0].connection).toBe('connected');
      expect(verifyReplay(game, matches[0].replay()).ok).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: casesOf(25) });
});
