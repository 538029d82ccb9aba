import { readdirSync, readFileSync } from 'node:fs';
import { readReplay, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { scenes } from '../1/scenes';

const folder = new URL('../1/replays/', import.meta.url);

test('every replay of the first release has its scene', () => {
  expect(scenes.map(({ id }) => `${id}.replay.json`).sort()).toEqual(
    readdirSync(folder)
      .filter((file) => /^\w.*\.json$/.test(file))
      .sort(),
  );
});

test.for(scenes)('the first release’s replay of $id holds at every checkpoint', (game) => {
  const text = readFileSync(new URL(`${game.id}.replay.json`, folder), 'utf8');
  // A replay whose hashes are of another version passes on its status alone, which proves little.
  expect(readReplay(game, text).hashAt(60)).toBe(JSON.parse(text).hashes[0]);
  const { ok, divergedAt, error } = verifyReplay(game, text);
  expect({ ok, divergedAt, error }).toEqual({ ok: true });
});
