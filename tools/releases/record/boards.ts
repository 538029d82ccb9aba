import { createSim, dailySeed, type SimOptions } from '@playhead/core';
import { createBoardClient } from '@playhead/net';
import type { Database } from 'libsql';
import { game } from '../2/scenes/picnic';
import { postgresSchema, servePicnic, TOKEN } from '../test/board-server';
import { keep, playAtRandom } from './samples';

function dump(database: Database): string {
  const literal = (value: unknown): string =>
    typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
  const parts = database.prepare('SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL');
  const statements = parts.all().flatMap(({ type, name, sql }) => {
    const rows = type === 'table' ? database.prepare(`SELECT * FROM ${name}`).raw().all() : [];
    return [sql, ...rows.map((row) => `INSERT INTO ${name} VALUES (${row.map(literal)})`)];
  });
  return `${statements.join(';\n')};\n`;
}

export async function recordBoards(): Promise<void> {
  const server = await servePicnic();
  const client = createBoardClient(game, { server: server.address, token: TOKEN });
  const date = new Date().toISOString().slice(0, 10);
  const starts: [string, SimOptions][] = [
    ['Ana', {}],
    ["O'Neil 龍", {}],
    ['Bo', { seed: dailySeed(game, date) }],
    ['Pair', { players: 2 }],
    ['Higher', { options: { level: 3 } }],
    ['Removed', {}],
  ];
  const runs = [];
  for (const [i, [name, start]] of starts.entries()) {
    const replay = playAtRandom(createSim(game, { ...start, record: true }), 180, i + 1).replay();
    runs.push({ name, replay, ...(await client.post({ name, replay })) });
  }
  const removed = runs.pop();
  await client.remove(removed.id);

  const paths = [
    ...['best', 'best?level=3', 'best?players=2', `daily?date=${date}`].map(
      (one) => `boards/${one}`,
    ),
    ...runs.flatMap(({ id }) => [`runs/${id}`, `runs/${id}/standing`]),
  ];
  const answers = await Promise.all(paths.map(async (path) => [path, await server.get(path)]));
  keep('boards/answers.json', { date, runs, removed, answers });
  keep('boards/sqlite.sql', dump(server.database));
  keep('boards/postgres-schema.sql', await postgresSchema());
  await server.close();
}
