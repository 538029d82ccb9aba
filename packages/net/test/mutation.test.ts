import { setImmediate as nextTurn } from 'node:timers/promises';
import { verifyReplay } from '@playhead/core';
import { afterEach, expect, test, vi } from 'vitest';
import { damagedJson, expectNoSlip, withOddValues } from '../../testing/test/mutations';
import { BoardError, createBoardClient, joinMatch, MatchError } from '../src';
import { table } from './table';

afterEach(() => vi.unstubAllGlobals());

const same = (value) => value;

/** Seats a second player, whose line passes on what it makes of each request and each message. */
async function joinThrough({ network, game, matches, inputs }, { request = same, message = same }) {
  const line = network.line();
  const server = {
    now: () => line.now(),
    connect: (given, { onMessage, onClose }) =>
      line.connect(request(given), { onClose, onMessage: (heard) => onMessage(message(heard)) }),
  };
  const joining = joinMatch(game, { server, room: matches[0].room, name: 'Ana' });
  // A room answers at once on a test network, so one that hasn't by now never will.
  const match = await Promise.race([joining, nextTurn()]);
  if (!match) return undefined;
  matches.push(match);
  inputs.push(() => ({ fire: true }));
  return match;
}

function expectNamed(error) {
  expect(error).toBeInstanceOf(MatchError);
  expect(error.code, error.message).not.toBe('crashed');
}

test('a damaged message from the server is borne, or ends the match with a named error', () =>
  expectNoSlip({ cases: 60 }, async (random) => {
    const seated = await table([{}], { players: 2 });
    const kind = random.pick([10, 10, 11, 12, 13]);
    const message = (heard) =>
      heard[0] === kind && random.chance(0.5) ? withOddValues(heard, random) : heard;
    const match = await joinThrough(seated, { message }).catch(expectNamed);
    if (!match) return false;
    seated.play(0.3);
    if (match.error) expectNamed(match.error);
    expect(match.seats.every(({ name }) => typeof name === 'string')).toBe(true);
    expect(verifyReplay(seated.game, match.replay()).ok).toBe(true);
    return !match.error;
  }));

test('a damaged request is refused by name or let in, and the room goes on', () =>
  expectNoSlip({ cases: 60 }, async (random) => {
    const seated = await table([{}], { players: 2 });
    const seconds = [JSON.stringify([[[0, 0, 1, 100]], ...Array(59).fill([])])];
    const plan = { seed: 1, players: 1, options: { seconds: 9 }, countIn: 0, seconds };
    if (random.chance(0.3)) seconds[0] = damagedJson(seconds[0], random);
    const more = random.pick([
      { token: 'token', player: 1, has: { round: 0, seconds: 0 } },
      { room: undefined, sequel: 'key', player: 0, plan },
    ]);
    const request = (given) => withOddValues({ ...given, ...more }, random) ?? {};
    const match = await joinThrough(seated, { request }).catch(expectNamed);
    seated.play(0.3);
    if (match?.error) expectNamed(match.error);
    expect(seated.matches[0].connection).toBe('connected');
    return match !== undefined;
  }));

const entry = { id: 'a', name: 'Ana', score: 7 };
const shaped = (types) =>
  expect.objectContaining(
    Object.fromEntries(Object.entries(types).map(([key, type]) => [key, expect.any(type)])),
  );
const ENTRY = shaped({ id: String, name: String, score: Number, rank: Number });

test.each([
  [
    'post',
    { id: 'a', score: 7, rank: 1, daily: { date: '2027-01-01', rank: 1 } },
    (posted) => expect(posted).toEqual(shaped({ id: String, score: Number, rank: Number })),
  ],
  ['top', { entries: [entry, entry] }, (top) => expect(top).toEqual(top.map(() => ENTRY))],
  [
    'standing',
    { rank: 1, total: 1, entries: [{ ...entry, rank: 1 }] },
    ({ rank, total, entries }) =>
      expect([rank, total, ...entries]).toEqual([
        ...[rank, total].map(() => expect.any(Number)),
        ...entries.map(() => ENTRY),
      ]),
  ],
])("a board's damaged answer to %s is whole, or is a BoardError", (method, answer, expectWhole) => {
  const client = createBoardClient({ id: 'duel', rules: 1 }, { server: 'http://127.0.0.1' });
  return expectNoSlip({ cases: 100 }, (random) => {
    const status = random.pick([200, 200, 200, 422, 503]);
    const good = JSON.stringify(status === 200 ? answer : { code: 'refused', error: 'No' });
    vi.stubGlobal('fetch', async () => new Response(damagedJson(good, random), { status }));
    return client[method](method === 'standing' ? 'a' : {}).then(expectWhole, (error) => {
      expect(error).toBeInstanceOf(BoardError);
      return false;
    });
  });
});
