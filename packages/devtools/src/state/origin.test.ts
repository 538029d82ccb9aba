import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { originOf } from './origin';

const DEFINITION = /\bdefine(?:Component|Resource)(?:<[^(]*>)?\(\s*'(\w+)'/g;

function namesIn(name) {
  const folder = new URL(`../../../${name}/src/`, import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), 'utf8').replace(/\/\*[\s\S]*?\*\//g, ''))
    .flatMap((code) => [...code.matchAll(DEFINITION)].map(([, defined]) => defined));
}

test("no component or resource of the engine's is taken for the game's", () => {
  const names = ['core', 'physics'].flatMap(namesIn);
  expect(names).toEqual(expect.arrayContaining(['Position', 'Score', 'Body']));
  expect(names.filter((name) => originOf(name) === 'game')).toEqual([]);
});
