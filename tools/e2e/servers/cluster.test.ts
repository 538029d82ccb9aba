import { createBot, game } from '@playhead/asteroids';
import { verifyReplay } from '@playhead/core';
import { joinMatch } from '@playhead/net';
import { expect, onTestFinished, test } from 'vitest';
import { playUntil } from './play.js';
import { freePort, startRedis, startServing } from './processes.js';

const healthOf = async ({ address }) => (await fetch(`${address}/health`)).json();

test('two processes share a room through Redis, and its players outlive the one that has it', async () => {
  const redis = await startRedis();
  const servers = await Promise.all(
    [1, 2].map(() => startServing('apps/asteroids', '--redis', redis.url)),
  );
  onTestFinished(() => Promise.all([...servers, redis].map((each) => each.stop('SIGKILL'))));

  // Each client comes in by whichever door is set for it, as behind a load balancer.
  let doors = servers.map(({ address }) => address);
  const realFetch = fetch;
  globalThis.fetch = (url, options) => {
    const door = servers.findIndex(({ address }) => url === `${address}/rooms`);
    return realFetch(door < 0 ? url : `${doors[door]}/rooms`, options);
  };
  onTestFinished(() => {
    globalThis.fetch = realFetch;
  });

  const host = await joinMatch(game, { server: doors[0], players: 2 });
  const matches = [host, await joinMatch(game, { server: doors[1], room: host.room })];
  await playUntil(matches, createBot, () => matches.every(({ sealedTick }) => sealedTick > 190));
  const healths = await Promise.all(servers.map(healthOf));
  expect(healths.map(({ players }) => players).sort()).toEqual([0, 2]);

  const [owner, other] = healths[0].rooms === 1 ? servers : servers.toReversed();
  const { room } = host;
  await owner.stop('SIGKILL');
  doors = [other.address, other.address];
  await playUntil(matches, createBot, () => matches.every(({ error }) => error));
  expect(matches.map(({ error }) => error.code)).toEqual(['stopped', 'stopped']);
  const kept = JSON.parse(host.replay());
  expect(verifyReplay(game, host.replay()).ok).toBe(true);

  await Promise.all(matches.map((match) => match.resume()));
  await playUntil(matches, createBot, () =>
    matches.every(({ sealedTick }) => sealedTick > kept.ticks + 130),
  );
  expect(host.room).not.toBe(room);
  expect(matches.map((match) => [match.room, match.player, match.desync])).toEqual([
    [host.room, 0, undefined],
    [host.room, 1, undefined],
  ]);
  expect(JSON.parse(matches[1].replay()).hashes.slice(0, 3)).toEqual(kept.hashes.slice(0, 3));
  expect(verifyReplay(game, matches[1].replay()).ok).toBe(true);

  expect(await other.stop('SIGTERM')).toBe(0);
  await playUntil(matches, createBot, () => host.error);
  expect(host.error.message).toBe('The server is shutting down');
  expect(other.output()).toContain('"event":"stopped"');
});

test('the server stops cleanly where the program that read its log has gone first', async () => {
  const server = await startServing('apps/bacteria');
  server.stopReading();
  expect(await server.stop('SIGINT')).toBe(0);
});

test('a Redis that does not answer, and a port in use, stop the server with an error', async () => {
  const silent = `redis://127.0.0.1:${await freePort()}`;
  await expect(startServing('apps/asteroids', '--redis', silent)).rejects.toThrow('stopped');
  const first = await startServing('apps/asteroids');
  onTestFinished(() => first.stop());
  const { port } = new URL(first.address);
  await expect(startServing('apps/asteroids', '--port', port)).rejects.toThrow('stopped');
});
