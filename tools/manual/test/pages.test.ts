import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bodyOf, examplesOf } from '../src/examples/example';
import { readContents } from '../src/pages/contents';
import { linksIn, targetOf } from '../src/pages/links';
import { parsePage, readPages } from '../src/pages/page';
import { REPOSITORY } from '../src/pages/repository';
import { renderArticle } from '../src/site/article';
import releasedSections from './released-sections.json';

const manual = readPages('docs');
const pages = [...manual, ...readPages('.')];
const chapters = readContents(manual);

test('every link leads to a file, and to a heading that it has', () => {
  const broken = pages.flatMap((page) =>
    linksIn(page.tokens)
      .filter((href) => {
        const target = targetOf(page, href);
        if (!target) return false;
        if (!target.id) return !existsSync(join(REPOSITORY, target.path));
        return !pages
          .find(({ path }) => path === target.path)
          ?.headings.some(({ id }) => id === target.id);
      })
      .map((href) => `${page.path}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test('a link to a section of the first release still finds it', () => {
  for (const [path, sections] of Object.entries(releasedSections)) {
    const ids = manual.find((page) => page.path === path)?.headings.map(({ id }) => id);
    expect(ids, path).toEqual(expect.arrayContaining(sections.match(/\S+/g) ?? []));
  }
});

test('the index lists every other page once', () => {
  const listed = chapters.flatMap((chapter) => chapter.pages.map(({ name }) => name));
  expect(['index', ...listed].sort()).toEqual(manual.map(({ name }) => name).sort());
});

test('every topic has an example that runs on the site', () => {
  const topics = chapters.filter(({ title }) => !['Start', 'Ship and look up'].includes(title));
  const without = topics
    .flatMap((chapter) => chapter.pages)
    // A server can't run in a page, and the other only lists the recipes.
    .filter(({ name }) => name !== 'server' && name !== 'recipes')
    .filter((page) => !examplesOf(page).some(({ kind }) => kind === 'live' || kind === 'run'));
  expect(topics).not.toHaveLength(0);
  expect(without.map(({ path }) => path)).toEqual([]);
});

test("the tutorial's whole Breakout is at most 120 formatted lines", () => {
  const biome = createRequire(REPOSITORY).resolve('@biomejs/biome/bin/biome');
  const examples = examplesOf(manual.find(({ name }) => name === 'tutorial'));
  const files = ['src/sim/game.ts', 'src/main.ts'].map((name) => {
    const input = `${examples
      .filter(({ file }) => file === name)
      .map(bodyOf)
      .join('\n\n')}\n`;
    const words = [biome, 'format', '--stdin-file-path=breakout.ts'];
    expect(execFileSync(process.execPath, words, { input, cwd: REPOSITORY }).toString()).toBe(
      input,
    );
    return input;
  });
  expect(files.join('').match(/\n/g).length).toBeLessThanOrEqual(120);
});

test('a page links to the built pages, and its text stays text', () => {
  const other = parsePage('docs/other.md', '# Other');
  const page = parsePage('docs/a.md', '# A\n\n[b](other.md#c) [code](../apps) <script>x</script>');
  const html = renderArticle(page, [page, other], []);
  expect(html).toContain('<a href="other.html#c">b</a> code &lt;script&gt;');
});

test('a misspelt kind of example is refused, with its place', () => {
  const page = parsePage('docs/a.md', '# A\n\n```ts alive\n```');
  expect(() => examplesOf(page)).toThrow('docs/a.md:3: "alive" is not one of');
});
