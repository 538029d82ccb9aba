import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { linksIn } from '../src/pages/links';
import { readPages } from '../src/pages/page';
import { entryOf } from '../src/pages/repository';
import { sectionsOf } from '../src/pages/sections';
import { createSearch } from '../src/reader/search';
import { Declarations } from '../src/reference/declarations';
import { entryPoints, referencePages } from '../src/reference/reference';
import { commentOf } from '../src/reference/signature';
import { surfaceOf } from '../src/reference/surface';
import { passagesOf } from '../src/site/passages';

const guides = readPages('docs');
const reference = referencePages(guides);

test.each(entryPoints())('every export of $specifier is explained', async ({ specifier, name }) => {
  const { headings } = reference.find(({ title }) => title === specifier);
  const internal = new Declarations().exportsOf(entryOf(name), { internal: true });
  const values = Object.keys(await import(entryOf(name))).filter((key) =>
    internal.every((declaration) => declaration.name !== key),
  );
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

test('what is tagged as internal is left out, whether an export or a member', () => {
  const all = reference.map(({ text }) => text).join('\n');
  expect(all).toContain('interface Sim<');
  expect(all).not.toMatch(/@internal|### mapReading|filterEvents/);
});

test('every entry links to a section of the guide', () => {
  const places = guides.flatMap(sectionsOf).map(({ page, id }) => `${page.name}.md#${id}`);
  const entries = reference
    .flatMap(sectionsOf)
    .filter(({ tokens }) => tokens.some(({ lang }) => lang));
  const links = new Map(entries.map(({ heading, tokens }) => [heading, linksIn(tokens)]));
  expect([...links].filter(([, own]) => !places.includes(own.at(-1)))).toEqual([]);
  expect(links.get('followCamera')).toContain('camera.md#following');
  expect(links.get('FollowOptions')).toEqual(['camera.md#following']);
  expect(links.get('findPath')[0]).toBe('navigation.md#paths');
});

describe('search', () => {
  const search = createSearch([...guides, ...reference].flatMap(passagesOf));
  const topThree = (question) =>
    search(question)
      .slice(0, 3)
      .map(({ id }) => id)
      .join(' ');

  test('finds a name, the start of one, and a misspelt topic', () => {
    expect(search('bindSprites')[0].id).toBe('api-render.html#bindsprites');
    expect(search('createPartic')[0].heading).toBe('createParticles');
    expect(search('hot relod')[0].id).toBe('debugging.html#hot-reload');
    expect(
      search('particles')
        .slice(0, 5)
        .map(({ heading }) => heading),
    ).toContain('createParticles');
  });

  test.each([
    ['double jump', 'double-jump'],
    ['how to add a sprite', 'add-a-sprite'],
    ['how do I detect collisions?', 'detect-collisions'],
    ['doubel jump', 'double-jump'],
    ['gamepad', 'input.html#gamepads'],
    ['zoom camera', 'zoom-the-camera'],
    ['object pooling', 'object-pooling'],
    ['changelog', 'upgrading.html'],
    ['What is the best way to make enemies follow my player?', 'enemy-follow'],
  ])('puts the answer to "%s" first', (question, answer) => {
    expect(search(question)[0].id).toContain(answer);
  });

  test.each([
    ['colision', 'collision'],
    ['camrea folow', 'camera-follow'],
    ['this.physics.add.overlap', /collision|phaser/],
    ['startFollow', 'follow'],
    ['setInteractive', 'click-on-a-sprite'],
    ['move_and_slide', 'platformer-controller'],
    ['queue_free', 'destroy-an-entity'],
    ['make it work on mobile', 'touch'],
    ['z-index', /behind|sorting/],
    ['AnimatedSprite2D', 'animate'],
    ['coyote time', 'run-and-jump'],
    ['publish on itch.io', 'shipping'],
    ['can I save my progress', 'save'],
  ])('has the answer to "%s" among its first three', (question, answer) => {
    expect(topThree(question)).toMatch(answer);
  });

  test.each(['', ' ?! ', 'zzzz', 'q'.repeat(100_000)])('finds nothing for nonsense %#', (text) => {
    expect(search(text)).toEqual([]);
  });
});
