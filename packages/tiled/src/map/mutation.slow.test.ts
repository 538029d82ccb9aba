import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../../../testing/test/mutations';
import { files } from '../../samples/files.js';
import { defineTiledMap, terrainOf, tileOutlines } from '../index';

const zipped = gzipSync(new Uint32Array([0, 13, 12, 11, 14, 11])).toString('base64');
const shifted = (orientation, axis) =>
  files['maps/cave.tmx'].replace(
    '"orthogonal"',
    `"${orientation}" staggeraxis="${axis}" staggerindex="odd" hexsidelength="8"`,
  );
const SHIFTED = {
  'maps/hexagons.tmx': shifted('hexagonal', 'x'),
  'maps/staggered.tmx': shifted('staggered', 'y'),
};
const samples = {
  ...files,
  ...SHIFTED,
  'maps/chunks.tmx': files['maps/cave.tmx']
    .replace('infinite="0"', 'infinite="1"')
    .replace('orthogonal', 'isometric')
    .replace(
      /"csv">[^<]*/,
      `"base64" compression="gzip">${[-3, 16].map((x) => `<chunk x="${x}" y="0" width="3" height="2">${zipped}</chunk>`).join('')}`,
    ),
};
const ROOTS = {
  tsx: 'maps/cave.tmx',
  tx: 'maps/cave.tmx',
  tsj: 'maps/cave.tmj',
  tj: 'maps/cave.tmj',
};
const VALUES = [
  '',
  '0',
  '-1',
  '1.5',
  '1e999',
  '99999999999',
  'null',
  'true',
  '[]',
  '{}',
  '[null]',
  '__proto__',
  '../..',
  'cave.tmx',
];
const SLIP =
  /is not (a function|iterable)|Cannot (read|convert|destructure)|Invalid (typed )?array|call stack|\[object/;

/** Changes one value, one line or one character, or cuts the file short. */
function mutate(text, { kind, at, value, character }) {
  const pattern = { value: /(?<==")[^"]*|(?<=": )[^,[{\n]+/g, line: /.*\n/g }[kind];
  if (!pattern) {
    const index = at % text.length;
    return text.slice(0, index) + (kind === 'cut' ? '' : character + text.slice(index + 1));
  }
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = matches[at % matches.length];
  return text.slice(0, index) + (kind === 'value' ? value : '') + text.slice(index + found.length);
}

const mutation = fc.record({
  kind: fc.constantFrom('value', 'value', 'value', 'line', 'character', 'cut'),
  at: fc.noBias(fc.nat(100_000)),
  value: fc.constantFrom(...VALUES),
  character: fc.string({ minLength: 1, maxLength: 1 }),
});

function terrainNumbers(map) {
  const corners = tileOutlines(map, 'Ground').flatMap(({ points }) => points);
  return [...corners.map(({ x, y }) => x + y), terrainOf(map, 'Ground').grid.x];
}

test('a damaged map is usable, or is refused with an error that names it', () => {
  const outcomes = { used: 0, refused: 0 };
  const damaged = fc.property(
    fc.constantFrom(...Object.keys(samples)),
    fc.array(mutation, { minLength: 1, maxLength: 2 }),
    (name, mutations) => {
      const root = ROOTS[name.split('.')[1]] ?? name;
      try {
        const map = defineTiledMap(root, {
          ...samples,
          [name]: mutations.reduce(mutate, samples[name]),
        })();
        const { layers } = map.picture({ sizeOf: () => ({ width: 32, height: 32 }) });
        const area = { x: 0, y: 0, width: 64, height: 64 };
        const numbers = [
          ...layers.flatMap((layer) =>
            layer.stampsWithin(area, 1).stamps.flatMap(({ matrix }) => matrix),
          ),
          ...map.objects.flatMap(({ centre }) => [centre.x, centre.y]),
          ...(name in SHIFTED
            ? Object.values(map.cellCentre({ column: 1, row: 1 }))
            : terrainNumbers(map)),
        ];
        if (!numbers.every(Number.isFinite)) throw new Error('A number is not finite');
        outcomes.used++;
      } catch (error) {
        expect(error.message).toMatch(new RegExp(`^${root}: .{1,400}$`, 's'));
        expect(error.message).not.toMatch(SLIP);
        outcomes.refused++;
      }
    },
  );
  fc.assert(damaged, { seed: 8, numRuns: casesOf(2000) });
  expect(Math.min(outcomes.used, outcomes.refused)).toBeGreaterThan(200);
});
