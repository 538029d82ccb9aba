import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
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
  const base = JSON.parse(readFileSync(join(REPOSITORY, 'tsconfig.base.json'), 'utf8'));
  const settings = {
    ...base.compilerOptions,
    lib: ['ES2023', 'DOM'],
    types: ['node', 'vite/client'],
    moduleDetection: 'force',
    paths: {
      playhead: [entryOf('core')],
      'playhead/*': [entryOf('*')],
      '@playhead/*': [entryOf('*')],
    },
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, REPOSITORY);
  const files = new Map(examples.map(({ path, page }) => [path, page.path]));
  const program = ts.createProgram([...files.keys()], options);
  const faults = [...files].flatMap(([path, page]) => {
    const source = program.getSourceFile(path);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(
      ({ start, messageText }) =>
        `${page}:${source.getLineAndCharacterOfPosition(start).line + 1} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(faults).toEqual([]);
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
