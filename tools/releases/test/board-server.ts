import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@playhead/server';
import { buildSync } from 'esbuild';
import Database from 'libsql';
import { migrate } from '../../../packages/server/src/storage/migrations';
import { game } from '../2/scenes/picnic';
import { sampleFile } from './samples';

export const TOKEN = 'the-token-of-a-device';

/** Serves the picnic's rooms and boards, on an embedded database that `sql` has filled. */
export async function servePicnic(sql = '') {
  const data = mkdtempSync(join(tmpdir(), 'playhead-'));
  const outfile = join(data, 'picnic.mjs');
  const entryPoints = [sampleFile('scenes/picnic.ts')];
  const alias = { '@playhead/core': sampleFile('../../../packages/core/src/index.ts') };
  buildSync({ entryPoints, outfile, alias, bundle: true, format: 'esm', platform: 'node' });
  const database = new Database(join(data, 'boards.sqlite'));
  database.exec(`PRAGMA journal_mode = WAL; ${sql}`);
  const boards = { data, modules: { picnic: outfile }, checkers: 1 };
  const server = await startServer({ games: [game], port: 0, boards, log: () => {} });
  async function close() {
    await server.close();
    database.close();
    rmSync(data, { recursive: true });
  }
  const get = async (path) => (await fetch(`${server.address}/games/picnic/${path}`)).json();
  return { address: server.address, database, get, close };
}

/** What the migrations would run on an empty PostgreSQL. */
export async function postgresSchema() {
  let sql = '';
  async function writeIf(_claim, steps) {
    for (const [step] of steps) sql += `${step.replace(/\s+/g, ' ')};\n`;
  }
  await migrate({ dialect: 'postgres', query: async () => [], writeIf });
  return sql;
}
