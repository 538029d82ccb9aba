import { setTimeout as sleep } from 'node:timers/promises';
import { verifyReplay } from '@playhead/core';
import { joinMatch } from '@playhead/net';
import { afterAll, expect, test } from 'vitest';
import { duel, masher } from '../../net/test/duel';
import { startServer } from '../src';

const game = duel();
const lines = [];
const running = await startServer({
  games: [game],
  port: 0,
  origins: ['https://games.example/'],
  maxRooms: 6,
  proxies: 1,
  log: (event, facts) => lines.push({ event, ...facts }),
});
const server = running.address;
afterAll(() => running.close());

const join = (options, own = game) => joinMatch(own, { server, ...options });
const codeOf = (promise) => promise.then(() => 'joined').catch(({ code }) => code);

async function playUntil(matches, isDone) {
  const inputs = matches.map((_, i) => masher(i));
  while (!isDone()) {
    for (const [i, match] of matches.entries()) match.advance(inputs[i]);
    await sleep(8);
  }
}

function post(body, headers = {}) {
  const all = { 'content-type': 'application/json', ...headers };
  return fetch(`${server}/rooms`, { method: 'POST', headers: all, body });
}

/** The body that a real client would send. */
async function requestOf(options) {
  let sent = null;
  const spy = {
    now: () => 0,
    connect(request, listener) {
      sent = request;
      listener.onClose(new Error('Not sent'));
    },
  };
  await joinMatch(game, { ...options, server: spy }).catch(() => {});
  return JSON.stringify(sent);
}

test('three clients and a watcher finish a match on the same replay', async () => {
  const host = await join({ players: 3, options: { seconds: 1 }, countInSeconds: 0 });
  expect([host.room, host.phase]).toEqual([expect.stringMatching(/^[A-Z2-9]{8}$/), 'lobby']);
  const matches = [host];
  for (let i = 0; i < 3; i++) matches.push(await join({ room: host.room }));
  await playUntil(matches, () => matches.every(({ phase }) => phase === 'over'));
  expect(matches.map(({ player }) => player)).toEqual([0, 1, 2, undefined]);
  expect(new Set(matches.map((match) => match.replay())).size).toBe(1);
  expect(verifyReplay(game, host.replay())).toMatchObject({ ok: true, ticks: 60 });
  const health = await (await fetch(`${server}/health`)).json();
  expect(health).toMatchObject({ isReady: true, rooms: 1, players: 4 });
  expect(lines).toEqual([{ event: 'room opened', game: 'duel', room: host.room }]);
  await Promise.all(matches.map((match) => match.leave()));
});

test('six who ask for a quick match at once fill three rooms', async () => {
  const matches = await Promise.all([1, 2, 3, 4, 5, 6].map(() => join({ quick: true })));
  expect(new Set(matches.map(({ room, player }) => room + player)).size).toBe(6);
  expect(new Set(matches.map(({ room }) => room)).size).toBe(3);
});

test('a reload gets its seat back', async () => {
  const first = await join({});
  const second = await join({ room: first.room, token: first.token });
  await playUntil([first], () => first.error);
  expect([second.player, first.error.code]).toEqual([0, 'replaced']);
});

test('refusals have a status and a cause', async () => {
  expect(await codeOf(join({ room: 'BCDFGHJK' }))).toBe('unknownRoom');
  expect(await codeOf(join({}, duel({ speed: 1 })))).toBe('version');
  const good = await requestOf({});
  const answers = await Promise.all([
    post('{'),
    post('[]'),
    post(good.replace('"players":2', '"players":9')),
    post(`"${'x'.repeat(11_000_000)}"`),
    post(good, { origin: 'https://elsewhere.example' }),
    fetch(`${server}/matchmake/create/match`, { method: 'POST' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 413, 403, 404]);
  expect((await answers[2].json()).error).toContain('"players" must be from 1 to 4');
  const allowed = await post(await requestOf({ room: 'X' }), { origin: 'https://games.example' });
  expect([allowed.status, allowed.headers.get('access-control-allow-origin')]).toEqual([404, '*']);
});

test('an address that keeps guessing codes is stopped, and others are not', async () => {
  const guess = await requestOf({ room: 'BCDFGHJK' });
  const from = (address) =>
    post(guess, { 'x-forwarded-for': address }).then(({ status }) => status);
  const statuses = [];
  for (let i = 0; i < 31; i++) statuses.push(await from('192.0.2.1'));
  expect(statuses).toEqual([...Array(30).fill(404), 429]);
  expect(await from('192.0.2.2')).toBe(404);
});

test('rooms are capped, and a shutdown tells the players', async () => {
  const { rooms } = await (await fetch(`${server}/health`)).json();
  const matches = [];
  for (let open = rooms; open < 6; open++) matches.push(await join({}));
  await expect(join({})).rejects.toMatchObject({ code: 'busy', message: /limit of 6 rooms/ });
  await running.close();
  await playUntil(matches, () => matches[0].error);
  expect(matches[0].error.code).toBe('stopped');
});
