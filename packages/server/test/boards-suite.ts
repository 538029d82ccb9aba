import { createRandom, dailySeed } from '@playhead/core';
import { createBoardClient } from '@playhead/net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { removeRun } from '../src';
import { openStore } from '../src/storage/open-store';
import { arcade, runOf } from './arcade';
import { createRouteFuzzer } from './route-fuzzer';
import { post } from './serve-arcade';

const game = arcade();
const TOKEN = 'the-token-of-a-device';
const dateOf = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
const onLevel = (level) => ({ options: { level } });
const idsOf = (entries) => entries.map(({ id }) => id);

/** All that the boards promise, in whichever empty database `storage` names. Each test has a level. */
export function testBoards(serve, storage, { fuzzedRequests }) {
  let server = null;
  const client = (token = TOKEN) => createBoardClient(game, { server: server.address, token });
  const enter = (score, start, name = 'Ada') =>
    client().post({ name, replay: runOf(score, start) });
  const get = (path) => fetch(`${server.address}/games/${path}`);
  beforeAll(async () => {
    server = await serve(storage);
  });
  afterAll(() => server.close());

  test('a run is given the score that the server finds, and its replay comes back whole', async () => {
    const replay = runOf(40);
    const { status, id, score, rank } = await post(server, { name: ' Ada ', replay, score: 999 });
    expect([status, score, rank]).toEqual([201, 40, 1]);
    const board = await get('arcade/boards/best?level=1');
    expect(await board.json()).toEqual({ entries: [{ id, name: 'Ada', score: 40 }] });
    expect(await client().replay(id)).toBe(replay);
  });

  test('ranks and neighbours are those of a sorted list, before and after removals', async () => {
    const random = createRandom(1);
    const scores = [0, 0, -0.01, 0.01, -5, 15, 16, 16, 16.5, 255, 256, 90_000, -90_000];
    let all = [];
    const rankOf = (score) => 1 + all.filter((other) => other.score > score).length;
    for (const score of [...scores, ...scores.map(() => random.integer(-20, 20))]) {
      const { id, rank } = await enter(score, onLevel(2));
      expect(rank).toBe(rankOf(score));
      all.push({ id, name: 'Ada', score });
    }
    for (const { id } of all.filter((_, i) => i % 3 === 0)) await client().remove(id);
    all = all.filter((_, i) => i % 3 !== 0).sort((a, b) => b.score - a.score);
    const ranked = all.map((entry) => ({ ...entry, rank: rankOf(entry.score) }));
    expect(await client().top(onLevel(2))).toEqual(ranked.slice(0, 10));
    expect(await client().top({ ...onLevel(2), limit: 100 })).toEqual(ranked);
    for (const [i, { id, rank }] of ranked.entries()) {
      const entries = ranked.slice(Math.max(0, i - 3), i + 4);
      expect(await client().standing(id)).toEqual({ rank, total: all.length, entries });
    }
  });

  test('each number of players has its own board, and so do today and yesterday', async () => {
    const dates = [0, 1, 2].map(dateOf);
    const days = [];
    for (const [i, date] of dates.entries()) {
      days.push(await enter(i, { ...onLevel(3), seed: dailySeed(game, date) }));
    }
    const pair = await enter(50, { ...onLevel(3), players: 2 });
    const top = async (query) => idsOf(await client().top({ ...onLevel(3), ...query }));
    expect(days.map(({ daily }) => daily?.date)).toEqual([dates[0], dates[1], undefined]);
    const daily = await Promise.all(dates.map((date) => top({ date })));
    expect(daily).toEqual([[days[0].id], [days[1].id], []]);
    expect(await top({})).toEqual(idsOf(days).reverse());
    expect(await top({ players: 2 })).toEqual([pair.id]);
    expect(await client().standing(days[0].id)).toMatchObject({ rank: 3, total: 3 });
    expect(await client().standing(days[0].id, 'daily')).toMatchObject({ rank: 1, total: 1 });
    await client().remove(days[0].id);
    expect(await top({ date: dates[0] })).toEqual([]);
  });

  test('the same run again changes nothing, and a copy earns nothing however it is dressed', async () => {
    const start = { ...onLevel(4), mark: -1 };
    const replay = runOf(7, start);
    const posts = await Promise.all([1, 2, 3].map(() => client().post({ name: 'Ada', replay })));
    expect(posts).toEqual([posts[0], posts[0], posts[0]]);
    const copies = [
      replay,
      JSON.stringify(JSON.parse(replay), null, 3),
      runOf(7, { ...start, input: { wave: true } }),
      runOf(7, { ...start, ticks: 130 }),
    ];
    for (const copy of copies) {
      const answer = await post(server, { name: 'Ada', replay: copy });
      expect(answer).toMatchObject({ status: 422, code: 'copy' });
    }
    expect(idsOf(await client().top(onLevel(4)))).toEqual([posts[0].id]);
  });

  test('only its own token or the operator removes an entry, which then stays away', async () => {
    const replay = runOf(1, onLevel(5));
    const own = await client().post({ name: 'Ada', replay });
    const tokenless = await post(server, { name: 'Bo', replay: runOf(2, onLevel(5)) });
    const other = client('the-token-of-another');
    await expect(other.remove(own.id)).rejects.toMatchObject({ code: 'notYours' });
    await expect(other.remove(tokenless.id)).rejects.toMatchObject({ code: 'notYours' });
    await client().remove(own.id);
    expect(await removeRun(tokenless.id, storage)).toEqual({
      game: 'arcade',
      name: 'Bo',
      score: 2,
    });
    expect(await removeRun(tokenless.id, storage)).toBeUndefined();
    expect(await client().top(onLevel(5))).toEqual([]);
    await expect(client().replay(own.id)).rejects.toMatchObject({ code: 'unknown' });
    await expect(client().post({ name: 'Ada', replay })).rejects.toMatchObject({ code: 'copy' });
  });

  test('names stay text, and no name or token is logged', async () => {
    const names = ["'); DROP TABLE x; --", '<img src=x onerror=a>', '$1 ?2 %s\\', '😀'.repeat(24)];
    names.push('007', 'null', 'Íñigo 龍');
    for (const name of names) await enter(1, onLevel(6), name);
    expect((await client().top(onLevel(6))).map(({ name }) => name)).toEqual(names);
    const { headers } = await get('arcade/boards/best?level=6');
    expect(headers.get('content-type')).toContain('application/json');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(JSON.stringify(server.lines)).not.toMatch(/DROP|img|Ada|token/);
  });

  test('each refusal has its status, names its cause, and stores nothing', async () => {
    const replay = runOf(5, onLevel(7));
    const refusals = [
      [{ replay: replay.replace(/"score": ?5/, '"score":6') }, 422, "doesn't go as recorded"],
      [{ replay: runOf(5, { ...onLevel(7), input: { cheat: true } }) }, 422, 'cheat'],
      [{ replay: runOf(5, { ...onLevel(7), ticks: 69 }) }, 422, 'not ended'],
      [{ replay: 'hello' }, 422, 'replay'],
      [{ replay: replay.padEnd(2 * 2 ** 20 + 1) }, 413, '2 MB'],
      [{ replay: replay.padEnd(4 * 2 ** 20) }, 413, '2 MB'],
      [{ replay: JSON.parse(replay) }, 400, 'both text'],
      [{ name: 'x'.repeat(25) }, 400, '24 characters'],
      [{ name: 'a\nb' }, 400, 'control characters'],
      [{ name: '\u200b' }, 400, 'empty'],
      [{ token: 'short' }, 400, '16 to 128'],
    ];
    for (const [change, status, cause] of refusals) {
      const answer = await post(server, { name: 'Ada', replay, ...change });
      expect(answer).toMatchObject({ status, error: expect.stringContaining(cause) });
    }
    expect(await client().top(onLevel(7))).toEqual([]);
    const bad = ['best?level=10', 'best?limit=101', 'best?rules=2', 'daily?date=2027-02-30'];
    const paths = [...bad.map((path) => `arcade/boards/${path}`), 'other/boards/best'];
    const answers = await Promise.all([...paths, 'arcade/runs/1'].map(get));
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 404, 404]);
  });

  test(`${fuzzedRequests} mutated requests each get a clear answer`, async () => {
    const { id } = await enter(3, onLevel(9));
    const next = createRouteFuzzer(1, id);
    const seen = new Set();
    for (let i = 0; i < fuzzedRequests; i++) {
      const { path, ...request } = next();
      request.headers['x-forwarded-for'] = `198.51.100.${i % 200}`;
      const response = await fetch(`${server.address}/games/${path}`, request);
      const [{ error }, place] = [await response.json(), `request ${i}`];
      expect([200, 201, 400, 403, 404, 415, 422], place).toContain(response.status);
      if (!response.ok) expect(error, place).toMatch(/^.{8,400}$/s);
      seen.add(response.status);
    }
    expect([...seen]).toEqual(expect.arrayContaining([200, 201, 400, 404, 422]));
    expect(server.lines.filter(({ event }) => event === 'error')).toEqual([]);
    expect(await client().standing(id)).toMatchObject({ total: expect.any(Number) });
  });

  test('entries outlive the server, and new rules start new boards', async () => {
    const { id } = await enter(8, onLevel(8));
    await server.close();
    server = await serve(storage, arcade({ rules: 2 }));
    expect(await client().top({ ...onLevel(8), rules: 2 })).toEqual([]);
    expect(idsOf(await client().top({ ...onLevel(8), rules: 1 }))).toEqual([id]);
  });

  test('a database that a newer version has migrated is refused', async () => {
    const { database } = await openStore(storage);
    await database.query(['INSERT INTO playhead_migrations VALUES (999) RETURNING 1']);
    await database.close();
    await expect(removeRun('1', storage)).rejects.toThrow('A newer Playhead wrote it');
  });
}
