import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { extractExamples } from '../src/examples/extract';
import { readPages } from '../src/pages/page';
import { entryOf, REPOSITORY } from '../src/pages/repository';
import { printed } from '../src/runner/printed';

const examples = extractExamples([...readPages('docs'), ...readPages('.')], 'test');
const placeOf = ({ page, offset }) => `${page.path}:${offset}`;
const isTest = ({ file }) => file.endsWith('.test.ts');

afterEach(() => vi.restoreAllMocks());

test('every example type-checks against the real API', () => {
  const project = join(REPOSITORY, 'tools/manual/extracted/test/tsconfig.json');
  const compilerOptions = {
    lib: ['ES2023', 'DOM'],
    types: ['node', 'vite/client'],
    moduleDetection: 'force',
    paths: {
      playhead: [entryOf('core')],
      'playhead/*': [entryOf('*')],
      '@playhead/*': [entryOf('*')],
    },
  };
  const files = examples.map(({ path }) => path);
  const base = join(REPOSITORY, 'tsconfig.base.json');
  writeFileSync(project, JSON.stringify({ extends: base, compilerOptions, files }));
  const words = [join(REPOSITORY, 'tools/config/tsc.js'), '-p', project];
  // A fault's folder is its page, and its line is the page's line.
  const { status, stdout } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('examples import the package by the name that a user installs', () => {
  const strays = examples.filter(({ token }) => token.text.includes("from '@playhead/"));
  expect(strays.map(placeOf)).toEqual([]);
});

for (const example of examples.filter(({ kind }) => kind === 'module' || kind === 'run')) {
  if (isTest(example)) {
    describe(`${example.page.path}: ${example.file}`, () => import(example.path));
    continue;
  }
  test(`the example at ${placeOf(example)} runs, and prints what its comments say`, async () => {
    const lines = [];
    vi.spyOn(console, 'log').mockImplementation((...values) => lines.push(printed(values)));
    await import(example.path);
    const promised = [...example.token.text.matchAll(/console\.log\(.*\); \/\/ (.*)/g)];
    expect(lines).toEqual(promised.map((match) => match[1]));
  });
}
