import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '../pages/page';
import { REPOSITORY } from '../pages/repository';
import { type Example, examplesOf } from './example';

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

/**
 * Writes each page's examples as a project in `extracted/<purpose>/`. A page that has no rules of
 * its own gets the tutorial's, and one that imports assets gets `docs/assets/`.
 */
export function extractExamples(pages: readonly Page[], purpose: string): Extracted[] {
  const root = join(REPOSITORY, 'tools/manual/extracted', purpose);
  rmSync(root, { recursive: true, force: true });
  const breakout = pages
    .filter(({ name }) => name === 'tutorial')
    .flatMap(examplesOf)
    .filter(({ file }) => /^src\/(sim\/|bot\.ts)/.test(file));

  return pages.flatMap((page) => {
    const examples = examplesOf(page);
    const project = join(root, page.name);
    for (const [file, text] of new Map([...filesOf(breakout), ...filesOf(examples)])) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      writeFileSync(join(project, file), text);
    }
    if (page.text.includes('../assets/')) {
      cpSync(join(REPOSITORY, 'docs/assets'), join(project, 'assets'), { recursive: true });
    }
    return examples.map((example) => ({ ...example, page, path: join(project, example.file) }));
  });
}
