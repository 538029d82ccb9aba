import { terrainOf, tileOutlines } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../testing/test/mutations';
import { filesOf } from '../../samples/project.js';
import { defineLdtkProject } from '../index';

const files = filesOf();
const VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 31 - 1,
  1e300,
  '',
  '__proto__',
  [],
  [null],
  {},
];
const SLIP = /is not (a function|iterable)|Cannot |Invalid |call stack|\[object/;

/** Each member of a JSON value, at any depth, as its owner and its key. */
function membersOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...membersOf(value[key])]);
}

function damage(text, { changes, character }) {
  const json = JSON.parse(text);
  const members = membersOf(json);
  for (const [at, value] of changes) {
    const [owner, key] = members[at % members.length];
    owner[key] = value;
  }
  const changed = JSON.stringify(json);
  if (!character) return changed;
  const index = character[0] % changed.length;
  return changed.slice(0, index) + character[1] + changed.slice(index + 1);
}

/** Every number that a game would get from drawing and playing each level. */
function numbersOf(project) {
  const area = { x: -128, y: 0, width: 256, height: 64 };
  const marks = project
    .picture({ sizeOf: () => ({ width: 32, height: 32 }) })
    .layers.map((layer) => layer.stampsWithin(area, 0));
  return [
    ...marks.flatMap(({ stamps }) => stamps.flatMap(({ matrix }) => matrix)),
    ...marks.flatMap(({ fills }) => fills.map(({ x, y }) => x + y)),
    ...project.levels.flatMap(({ objects }) => objects.map(({ centre }) => centre.x + centre.y)),
    ...project.levels.map((level) => terrainOf(level, 'Walls').grid.x),
    ...tileOutlines(project.level('Hall'), 'Props').flatMap(({ points }) =>
      points.map(({ x }) => x),
    ),
  ];
}

test('a damaged project is usable, or is refused with an error that names it', () => {
  const place = fc.noBias(fc.nat(100_000));
  const mutation = fc.record({
    changes: fc.array(
      fc.tuple(place, fc.oneof(fc.constantFrom(...VALUES), fc.constantFrom(0, 1, 7, 2 ** 31 - 1))),
      { minLength: 1, maxLength: 2 },
    ),
    character: fc.oneof(
      { weight: 5, arbitrary: fc.constant(undefined) },
      { weight: 1, arbitrary: fc.tuple(place, fc.string({ maxLength: 1 })) },
    ),
  });
  const messages = [];
  const attempts = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(files)), mutation), {
    seed: 17,
    numRuns: casesOf(800),
  });
  for (const [name, how] of attempts) {
    try {
      const damaged = { ...files, [name]: damage(files[name], how) };
      const numbers = numbersOf(defineLdtkProject('maps/keep.ldtk', damaged)());
      if (!numbers.every(Number.isFinite)) throw new Error(`Not finite: ${JSON.stringify(how)}`);
    } catch ({ message }) {
      messages.push(message);
    }
  }
  const isClear = (message) => /^maps\/keep\.ldtk: .{1,400}$/s.test(message) && !SLIP.test(message);
  expect(messages.filter((message) => !isClear(message))).toEqual([]);
  expect(Math.min(messages.length, attempts.length - messages.length)).toBeGreaterThan(50);
});
