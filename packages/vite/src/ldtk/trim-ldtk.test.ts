import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { defineLdtkProject } from '../../../ldtk/src';
import { trimLdtk } from '../index';

const WORLD = '../../../../tools/templates/games/adventure/assets/world.ldtk';

async function built(text) {
  const root = mkdtempSync(join(tmpdir(), 'playhead-ldtk-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'a.ldtk'), text);
  writeFileSync(join(root, 'main.js'), "export { default } from './a.ldtk?raw';");
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [trimLdtk()],
    build: {
      write: false,
      lib: { entry: 'main.js', formats: ['iife'], name: 'text', fileName: 'a' },
    },
  });
  return new Function(`${output[0].code}; return text;`)();
}

function levelsOf(text) {
  return JSON.stringify(defineLdtkProject('a.ldtk', { 'a.ldtk': text })().levels);
}

test('a built project is under half the size, and reads the same', async () => {
  const whole = readFileSync(new URL(WORLD, import.meta.url), 'utf8');
  const trimmed = await built(whole);
  expect(trimmed.length).toBeLessThan(whole.length / 2);
  expect(levelsOf(trimmed)).toBe(levelsOf(whole));
});

test('a project that an editor saved with a byte order mark is trimmed too', async () => {
  expect(await built('\ufeff{ "d": [1], "levels": [] }\r\n')).toBe('{"levels":[]}');
});

test('a damaged project is left for the reader to explain', async () => {
  expect(await built('{ "levels": [')).toBe('{ "levels": [');
});
