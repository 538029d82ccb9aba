import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '../pages/page';
import { REPOSITORY } from '../pages/repository';
import { bodyOf, type Example, examplesOf } from './example';

/** An example, and the file that now holds it. */
export interface Extracted extends Example {
  readonly page: Page;
  readonly path: string;
}

/** Each file's text, with its code on the same lines as in the page, so that errors point there. */
function filesOf(examples: readonly Example[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { file, offset, token } of examples) {
    const before = files.get(file) ?? '';
    files.set(file, before + '\n'.repeat(offset - before.split('\n').length + 1) + token.text);
  }
  return files;
}

/** The files that a page can import without showing them: the tutorial's rules, and the recipes' kit. */
const SHARED: Readonly<Record<string, RegExp>> = {
  tutorial: /^src\/(sim\/|bot\.ts)/,
  'recipes-kit': /^src\/kit\b/,
};

function sharedExamples(pages: readonly Page[]): Example[] {
  return pages
    .filter(({ name }) => name in SHARED)
    .flatMap((page) => examplesOf(page).filter(({ file }) => SHARED[page.name].test(file)));
}

function bodiesOf(examples: readonly Example[]): Record<string, string> {
  const files: Record<string, string> = {};
  for (const example of examples) {
    const before = example.file in files ? `${files[example.file]}\n` : '';
    files[example.file] = `${before}${bodyOf(example)}\n`;
  }
  return files;
}

/** The files of a page's project by path, as the playground shows them. */
export function sourcesOf(page: Page, pages: readonly Page[]): Record<string, string> {
  return { ...bodiesOf(sharedExamples(pages)), ...bodiesOf(examplesOf(page)) };
}

/** Writes each page's examples as a project in `extracted/<purpose>/`, with the shared files and `docs/assets/`. */
export function extractExamples(pages: readonly Page[], purpose: string): Extracted[] {
  const root = join(REPOSITORY, 'tools/manual/extracted', purpose);
  rmSync(root, { recursive: true, force: true });
  const shared = filesOf(sharedExamples(pages));

  return pages.flatMap((page) => {
    const examples = examplesOf(page);
    const project = join(root, page.name);
    for (const [file, text] of new Map([...shared, ...filesOf(examples)])) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      writeFileSync(join(project, file), text);
    }
    if (page.text.includes('../assets/')) {
      cpSync(join(REPOSITORY, 'docs/assets'), join(project, 'assets'), { recursive: true });
    }
    return examples.map((example) => ({ ...example, page, path: join(project, example.file) }));
  });
}
