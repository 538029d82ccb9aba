import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const source = new URL('./', import.meta.url);

const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'));

/** Makes a function that gives the files reached by imports of this form, all named from `src`. */
function following(form) {
  const importsOf = (file) =>
    [...readFileSync(new URL(file, source), 'utf8').matchAll(form)].map(
      ([, path]) => `${posix.join(posix.dirname(file), path)}.ts`,
    );
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  return (...starts) => {
    const reached = new Set(starts.flatMap((file) => imports.get(file)));
    for (const file of reached) for (const next of imports.get(file)) reached.add(next);
    return [...reached];
  };
}

const reachedFrom = following(/(?:from |import\()'(\.[^']*)'/g);
const bundledWith = following(/(?:^(?:import|export) (?!type )[^;]*from |import\()'(\.[^']*)'/gm);
const within = (folders) => (file) => folders.includes(file.split('/')[0]);
const filesIn = (...folders) => files.filter(within(folders));

test('no file imports itself by any route, even for a type', () => {
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => reachedFrom(file).includes(file))).toEqual([]);
});

test('the machine imports nothing', () => {
  expect(reachedFrom(...filesIn('machine'))).toEqual([]);
});

test('screens, panels and saves reach a game only through the public Shell', () => {
  const reached = reachedFrom(
    ...filesIn('screens', 'menus', 'hud', 'panels', 'saves', 'local', 'ghosts', 'daily', 'boards'),
  );
  expect(reached.filter(within(['session', 'mount']))).toEqual([]);
});

test('the session knows nothing of screens', () => {
  const reached = reachedFrom(...filesIn('session'));
  expect(reached.filter(within(['screens', 'menus', 'hud', 'mount']))).toEqual([]);
});

test('mount brings no saving, panels, lobby or second language with it', () => {
  const optional = /^(saves|panels|local|ghosts|daily|boards|online)\/|spanish/;
  const bundled = bundledWith('mount/mount.ts');
  expect(bundled.length).toBeGreaterThan(50);
  expect(bundled.filter((file) => optional.test(file))).toEqual([]);
});
