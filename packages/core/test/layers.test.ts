import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const source = fileURLToPath(new URL('../src', import.meta.url));

function layersImportedBy(layer) {
  const files = readdirSync(join(source, layer), { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => join(source, layer, file));
  const layers = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g)].map(
      ([, path]) => relative(source, join(dirname(file), path)).split(sep)[0],
    ),
  );
  return [...new Set(layers)].filter((other) => other !== layer).sort();
}

test.each([
  ['maths', []],
  ['kernel', ['maths']],
  ['plugins', ['kernel', 'maths']],
  ['run', ['kernel', 'maths']],
])('%s imports only the layers below it', (layer, below) => {
  expect(below).toEqual(expect.arrayContaining(layersImportedBy(layer)));
});
