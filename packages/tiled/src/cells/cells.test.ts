import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { defineTiledMap, terrainOf } from '../index';

const CELLS = [0, 13, 2147483660, 11, 14, 3758096395];
const bytes = Buffer.from(new Uint32Array(CELLS).buffer);
/** `bytes`, and a million zeros, from the zstd command. */
const ZSTD = 'KLUv/SAYwQAAAAAAAA0AAAAMAACACwAAAA4AAAALAADg';
const ZSTD_ZEROS = 'KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5';

function load(layers, { size = 'width="3" height="2"', more = '' } = {}) {
  const tileset = '<tileset firstgid="2" tilewidth="8" tileheight="8"/>';
  const body = [layers].flat().map((data) => `<layer name="A" ${size}>${data}</layer>`);
  const text = `<map ${size} tilewidth="8" tileheight="8" ${more}>${tileset}${body.join('')}</map>`;
  return defineTiledMap('a.tmx', { 'a.tmx': text })();
}

const csv = (text) => `<data encoding="csv">${text}</data>`;
const packed = (method, data) =>
  `<data encoding="base64" compression="${method}">\n  ${data.toString('base64')}\n</data>`;

test.each([
  ['CSV', csv(`\n${CELLS.join(',\n')}\n`)],
  [
    'elements',
    `<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
  ],
  ['base64', packed('', bytes)],
  ['gzip', packed('gzip', gzipSync(bytes))],
  ['zlib', packed('zlib', deflateSync(bytes))],
  ['zstd', packed('zstd', ZSTD)],
])('%s gives the same cells', (_, data) => {
  const [layer] = load(data).tileLayers;
  expect(CELLS.map((_, i) => layer.tileAt(i % 3, Math.floor(i / 3)))).toEqual([
    0, 13, 12, 11, 14, 11,
  ]);
  expect(layer.flipsAt(2, 1).flipDiagonal).toBe(true);
});

test("a hexagon's turning bit is no part of its id", () => {
  const map = load(csv(`${0x10000002},0,0,0,0,0`), { more: 'orientation="hexagonal"' });
  expect([map.orientation, map.tileLayers[0].tileAt(0, 0)]).toEqual(['hexagonal', 2]);
});

test("an infinite map's chunks lie anywhere, however far apart", () => {
  const chunk = (x, y, cells) => `<chunk x="${x}" y="${y}" width="2" height="2">${cells}</chunk>`;
  const far = csv(chunk(-17, -1, '2,3,4,5') + chunk(1e6, 1e6, '0,0,0,6'));
  const map = load([far, csv(chunk(-2, 4, '0,7,0,0')), csv('')], { more: 'infinite="1"' });
  const [spread, single, empty] = map.tileLayers;
  const places = [
    [-17, -1],
    [-16, -1],
    [-17, 0],
    [-16, 0],
    [0, 0],
    [1e6 + 1, 1e6 + 1],
  ];
  expect(places.map((place) => spread.tileAt(...place))).toEqual([2, 3, 4, 5, 0, 6]);
  expect([single.tileAt(-1, 4), single.bounds]).toEqual([
    7,
    { column: -2, row: 4, columns: 2, rows: 2 },
  ]);
  expect(empty.tileAt(0, 0)).toBe(0);
  expect(() => terrainOf(map, 'A')).toThrow(
    /a.tmx: layer "A", with its gaps: \d+ cells are past the limit/,
  );
});

test.each([
  [csv('2,2,2'), 'it holds 3 cells, but its size needs 6'],
  [csv('2,2,2,2,2,2,2'), 'it holds more than 6 cells'],
  [csv('2,,2,2,2,2'), 'cell 2 is "", not a tile id'],
  [csv('2,-1,2,2,2,2'), 'cell 2 is "-1"'],
  [csv('2,4294967296,2,2,2,2'), 'cell 2 is "4294967296"'],
  [csv('2,2,2,2,1,2'), 'tile 1, at column 1, row 1, is in no tileset'],
  ['', 'it has no tile data'],
  [packed('', '*!'), 'its data is not base64'],
  [packed('', bytes.subarray(4)), 'it holds 5 cells'],
  [packed('lzma', bytes), 'compression must be one of'],
  [packed('gzip', bytes), 'its gzip data is broken'],
  [packed('zlib', deflateSync(bytes).subarray(0, 12)), 'its zlib data is broken'],
  [packed('zstd', bytes), 'its zstd data is broken'],
  [packed('zlib', deflateSync(Buffer.alloc(1e6))), 'it holds more than 6 cells'],
  [packed('zstd', ZSTD_ZEROS), 'it holds more than 6 cells'],
])('bad tile data names its layer and the cause: %#', (data, message) => {
  expect(() => load(data)).toThrow(`a.tmx: layer "A": ${message}`);
});

test('too many cells, in one layer or in all, are refused before any is decoded', () => {
  const message = 'cells are past the limit of 16777216';
  expect(() => load(csv('x'), { size: 'width="4097" height="4096"' })).toThrow(message);
  expect(() => load([csv('x'), csv('x')], { size: 'width="4096" height="4096"' })).toThrow(message);
  expect(() => load(csv('x'), { size: 'width="4096" height="4096"' })).toThrow('cell 1 is "x"');
});
