import { expect, test } from 'vitest';
import { readPages } from '../src/pages/page';
import { entryOf } from '../src/pages/repository';
import { createSearch } from '../src/reader/search';
import { Declarations } from '../src/reference/declarations';
import { entryPoints, referencePages } from '../src/reference/reference';
import { commentOf } from '../src/reference/signature';
import { passagesOf } from '../src/site/passages';

const reference = referencePages();

test.each(entryPoints())('every export of $specifier is explained', async ({ specifier, name }) => {
  const { headings } = reference.find(({ title }) => title === specifier);
  const values = Object.keys(await import(entryOf(name)));
  expect(headings.map(({ text }) => text)).toEqual(expect.arrayContaining(values));
  const bare = new Declarations().exportsOf(entryOf(name)).filter(({ node }) => !commentOf(node));
  expect(bare.map((declaration) => declaration.name)).toEqual([]);
});

test('an entry has the signature without the code', () => {
  expect(reference[0].text).toContain('function loseLife(world: World): void;\n`');
});

test('search finds a name, the start of one, and a misspelt topic', () => {
  const search = createSearch([...readPages('docs'), ...reference].flatMap(passagesOf));
  expect(search('bindSprites')[0].id).toBe('api-render.html#bindsprites');
  expect(search('createPartic')[0].heading).toBe('createParticles');
  expect(search('hot relod')[0].id).toBe('debugging.html#hot-reload');
  expect(
    search('particles')
      .slice(0, 5)
      .map(({ heading }) => heading),
  ).toContain('createParticles');
  expect(search('zzzz')).toEqual([]);
});
