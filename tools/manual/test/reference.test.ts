import ts from 'typescript';
import { expect, test } from 'vitest';
import { readPages } from '../src/pages/page';
import { entryOf } from '../src/pages/repository';
import { createSearch } from '../src/reader/search';
import { Declarations } from '../src/reference/declarations';
import { entryPoints, referencePages } from '../src/reference/reference';
import { commentOf } from '../src/reference/signature';
import { surfaceOf } from '../src/reference/surface';
import { passagesOf } from '../src/site/passages';

const reference = referencePages();

test.each(entryPoints())('every export of $specifier is explained', async ({ specifier, name }) => {
  const { headings } = reference.find(({ title }) => title === specifier);
  const values = Object.keys(await import(entryOf(name)));
  expect(headings.map(({ text }) => text)).toEqual(expect.arrayContaining(values));
  const bare = new Declarations().exportsOf(entryOf(name)).filter(({ node }) => !commentOf(node));
  expect(bare.map((declaration) => declaration.name)).toEqual([]);
});

/** The names in the types of a declaration's parameters, its methods' included. */
function typesTakenBy(node, isInParameter = false) {
  if (ts.isBlock(node) || ts.isVariableStatement(node)) return [];
  const names = isInParameter && ts.isTypeReferenceNode(node) ? [node.typeName.getText()] : [];
  const isInside = isInParameter || ts.isParameter(node);
  return [...names, ...node.getChildren().flatMap((child) => typesTakenBy(child, isInside))];
}

/** A type that is worked out from others, such as the names of a schema's fields. No caller writes one. */
function isComputed({ typeParameters, type }) {
  return (
    typeParameters && type && (ts.isConditionalTypeNode(type) || ts.isIndexedAccessTypeNode(type))
  );
}

test.each(entryPoints())('$specifier exports every type that its functions take', ({ name }) => {
  const { exported, supporting } = surfaceOf(name);
  const taken = exported.flatMap(({ node }) => typesTakenBy(node));
  const hidden = supporting.filter(({ node }) => !isComputed(node)).map((type) => type.name);
  expect(hidden.filter((type) => taken.includes(type))).toEqual([]);
});

test('an entry has the signature without the code', () => {
  expect(reference[0].text).toContain('function loseLife(world: World, player = 0): void;\n`');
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
