import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';
import { startServer } from '../src';
import { arcade } from './arcade';

/** Gives a folder that lasts as long as the file's tests, and a way to serve the arcade's boards. */
export function arcadeHost() {
  const folder = mkdtempSync(join(tmpdir(), 'playhead-boards-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'arcade.mjs');
  const entryPoints = [fileURLToPath(new URL('arcade.ts', import.meta.url))];
  buildSync({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });

  async function serve(boards, game = arcade()) {
    const lines = [];
    const server = await startServer({
      games: [game],
      port: 0,
      proxies: 1,
      boards: { modules: { arcade: outfile }, checkers: 1, ...boards },
      log: (event, facts) => lines.push({ event, ...facts }),
    });
    return { ...server, lines };
  }
  return { folder, serve };
}

/** Posts as an outside program would. `from` is the address that a proxy reports. */
export async function post({ address }, body, from = '192.0.2.1') {
  const response = await fetch(`${address}/games/arcade/runs`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': from },
    body: JSON.stringify(body),
  });
  const retryAfter = response.headers.get('retry-after');
  return { status: response.status, retryAfter, ...(await response.json()) };
}
