import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createBoardClient } from '@playhead/net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { game, runOf } from '../../../packages/server/test/arcade';
import { startPostgres, startServing } from './processes.js';

const COMMAND = fileURLToPath(new URL('../../cli/bin.js', import.meta.url));
const RUNS = 96;
const CLIENTS = 16;
const clientOf = ({ address }, token) => createBoardClient(game, { server: address, token });

async function serve(...words) {
  const server = await startServing('packages/server/test/arcade.ts', ...words);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/**
 * Many clients post each run to every server at once, and the first server is killed midway. Gives
 * every 201 that was answered.
 */
async function postThroughKill(servers, runs) {
  const accepted = [];
  const queue = runs.entries();
  async function postTo(server, [number, replay]) {
    const client = clientOf(server, `the-token-of-player-${number}`);
    try {
      accepted.push({ number, ...(await client.post({ name: `P${number}`, replay })) });
      if (accepted.length === RUNS / 2) await servers[0].stop('SIGKILL');
    } catch (error) {
      if (server !== servers[0] || error.code !== 'unreachable') throw error;
    }
  }
  const clients = Array.from({ length: CLIENTS }, async () => {
    for (const run of queue) await Promise.all(servers.map((server) => postTo(server, run)));
  });
  await Promise.all(clients);
  return accepted;
}

async function expectEachOnce(server, runs, accepted) {
  const client = clientOf(server);
  const entries = await client.top({ limit: 100 });
  expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
  for (const { number, id, score } of accepted) {
    expect(entries.filter(({ name }) => name === `P${number}`)).toMatchObject([{ id, score }]);
  }
  // No write was left half done: each entry has its replay, and is counted once.
  for (const { id, name, rank } of entries) {
    expect(await client.replay(id)).toBe(runs[name.slice(1)]);
    expect(await client.standing(id)).toMatchObject({ rank, total: entries.length });
  }
  return entries;
}

async function expectRemovalByCommand(server, { id, name }, words) {
  const remove = () =>
    spawnSync(process.execPath, [COMMAND, 'remove-run', id, ...words], { encoding: 'utf8' });
  expect(remove()).toMatchObject({ status: 0, stdout: expect.stringContaining(`"${name}"`) });
  await expect(clientOf(server).replay(id)).rejects.toMatchObject({ code: 'unknown' });
  expect(remove()).toMatchObject({ status: 2, stderr: expect.stringContaining('no entry') });
}

const makeRuns = () => Array.from({ length: RUNS }, (_, i) => runOf((i * 37) % 50));

test('two servers on PostgreSQL keep each accepted run once, though one is killed', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const words = ['--database', postgres.url];
  // They start together, and so race to make the tables.
  const servers = await Promise.all([serve(...words), serve(...words)]);
  const [, survivor] = servers;
  const runs = makeRuns();
  const accepted = await postThroughKill(servers, runs);
  expect(accepted.length).toBeLessThan(2 * RUNS);

  const late = { name: 'Late', replay: runOf(1, { options: { level: 2 } }) };
  await postgres.interrupt(() =>
    expect(clientOf(survivor).post(late)).rejects.toMatchObject({ code: 'busy', canRetry: true }),
  );
  await vi.waitFor(() => clientOf(survivor).post(late), { timeout: 30_000 });

  const entries = await expectEachOnce(survivor, runs, accepted);
  expect(entries).toHaveLength(RUNS);
  await expectRemovalByCommand(survivor, entries[0], words);
  expect(await survivor.stop()).toBe(0);
});

test('the embedded database keeps each accepted run through kill -9', async () => {
  const data = mkdtempSync(join(tmpdir(), 'playhead-boards-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const runs = makeRuns();
  const accepted = await postThroughKill([await serve('--data', data)], runs);
  expect(accepted.length).toBeLessThan(RUNS);
  const again = await serve('--data', data);
  const entries = await expectEachOnce(again, runs, accepted);
  await expectRemovalByCommand(again, entries[0], ['--data', data]);
  expect(await again.stop()).toBe(0);
});
