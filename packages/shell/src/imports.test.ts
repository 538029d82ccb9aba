import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const source = new URL('./', import.meta.url);

/** Each file's imports within the package, types included, all named from `src`. */
const imports = new Map(
  readdirSync(source, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => {
      const found = readFileSync(new URL(file, source), 'utf8').matchAll(
        /(?:from |import\()'(\.[^']*)'/g,
      );
      return [file, [...found].map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`)];
    }),
);

function reachedFrom(...files) {
  const reached = new Set(files.flatMap((file) => imports.get(file)));
  for (const file of reached) for (const next of imports.get(file)) reached.add(next);
  return [...reached];
}

const within = (folders) => (file) => folders.includes(file.split('/')[0]);
const filesIn = (...folders) => [...imports.keys()].filter(within(folders));

test('no file imports itself by any route, even for a type', () => {
  expect(imports.size).toBeGreaterThan(50);
  expect([...imports.keys()].filter((file) => reachedFrom(file).includes(file))).toEqual([]);
});

test('the machine imports nothing', () => {
  expect(reachedFrom(...filesIn('machine'))).toEqual([]);
});

test('screens, panels and saves reach a game only through the public Shell', () => {
  const reached = reachedFrom(...filesIn('screens', 'menus', 'hud', 'panels', 'saves', 'local'));
  expect(reached.filter(within(['session', 'mount']))).toEqual([]);
});

test('the session knows nothing of screens', () => {
  const reached = reachedFrom(...filesIn('session'));
  expect(reached.filter(within(['screens', 'menus', 'hud', 'mount']))).toEqual([]);
});

test('mount brings no saving, panels or second language with it', () => {
  const optional = /^(saves|panels|local)\/|spanish/;
  expect(reachedFrom('mount/mount.ts').filter((file) => optional.test(file))).toEqual([]);
});
