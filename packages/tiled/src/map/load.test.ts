import { describe, expect, test } from 'vitest';
import { files } from '../../samples/files.js';
import { defineTiledMap, loadTiledMap } from '../index';

const load = (path, changes = {}) => defineTiledMap(path, { ...files, ...changes })();
const edit = (path, from, to) => ({ [path]: files[path].replace(from, to) });

function summary(map) {
  const layers = map.layers.map(({ tileAt, flipsAt, ...data }) => data);
  const cells = [0, 1, 2, 3, 4, 5].map((i) => map.tileLayers[0].tileAt(i % 3, Math.floor(i / 3)));
  return { layers, cells, tilesets: map.tilesets, properties: map.properties };
}

describe.each(['maps/cave.tmx', 'maps/cave.tmj'])('%s', (path) => {
  const map = load(path);

  test('tiles come without their flip bits, and 0 outside', () => {
    const [ground] = map.tileLayers;
    expect([map.width, map.height, summary(map).cells]).toEqual([3, 2, [0, 13, 12, 11, 14, 11]]);
    expect([ground.tileAt(3, 0), ground.tileAt(-1, 1), ground.tileAt(0, 2)]).toEqual([0, 0, 0]);
    expect(ground.flipsAt(2, 0)).toEqual({ flipX: true, flipY: false, flipDiagonal: false });
    expect(ground.flipsAt(2, 1)).toEqual({ flipX: true, flipY: true, flipDiagonal: true });
  });

  test('properties keep their types', () => {
    expect(map.backgroundColor).toBe('#10203080');
    expect(map.properties).toEqual({
      title: 'Café & cave',
      story: 'one\ntwo',
      lives: 3,
      dark: false,
      fog: '#ff112233',
      wind: { speed: -1.5 },
      doors: [2, 'back'],
    });
  });

  test('groups are flattened, and pass their settings on', () => {
    expect(map.layers).toMatchObject([
      { kind: 'image', name: 'Sky', parallax: { x: 0, y: 1 }, repeatsX: true, repeatsY: false },
      {
        name: 'Ground',
        groups: ['Near'],
        offset: { x: 5, y: 2 },
        opacity: 0.25,
        parallax: { x: 1, y: 0.25 },
        tint: [1, 0, 1],
      },
      { kind: 'objects', name: 'Things', groups: [] },
    ]);
  });

  test('an image is found from the file that names it', () => {
    expect(map.images).toEqual(['art/tree.png', 'maps/parts/rock.png', 'maps/sky.png']);
  });

  test("an object overrides its template, which overrides its tile, in the map's own numbering", () => {
    expect(map.objects[0]).toMatchObject({
      name: 'coin',
      class: 'Coin',
      x: 16,
      y: 32,
      tile: 14,
      flips: { flipX: true },
    });
    expect(map.objects[0].properties).toEqual({ worth: 5, metal: 'gold', shines: true });
  });

  test('objects keep their shapes', () => {
    expect(map.objects.slice(1)).toMatchObject([
      { shape: 'rectangle', angle: Math.PI / 2 },
      { shape: 'tile', class: 'Tree', width: 32, height: 48 },
      {
        shape: 'polyline',
        points: [
          { x: 0, y: 0 },
          { x: 5, y: -2.5 },
        ],
      },
      {
        shape: 'text',
        text: { text: 'Keep out', font: 'bold 16px sans-serif', align: { x: 0.5 } },
      },
    ]);
  });

  test('a byte order mark and Windows line ends change nothing', () => {
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    expect(summary(load(path, Object.fromEntries(saved)))).toEqual(summary(map));
  });
});

test('both formats, and a mixture, give the same map', () => {
  const expected = summary(load('maps/cave.tmx'));
  expect(summary(load('maps/cave.tmj'))).toEqual(expected);
  const mixed = { 'maps/parts/rock.tsx': files['maps/parts/rock.tsj'] };
  expect(summary(load('maps/cave.tmx', mixed))).toEqual(expected);
});

test.each([
  ['./maps/cave.tmx', 'maps/'],
  ['../x/maps/cave.tmx', '../x/maps/'],
  ['/srv/maps/cave.tmx', '/srv/maps/'],
  ['https://example.com/maps/cave.tmx', 'https://example.com/maps/'],
  ['C:\\game\\maps\\cave.tmx', 'C:/game/maps/'],
])('from %s, each file is asked for once, beside the map', async (path, folder) => {
  const asked = [];
  await loadTiledMap(path, async (wanted) => {
    asked.push(wanted);
    return files[wanted.replaceAll('\\', '/').replace(/.*maps\//, 'maps/')];
  });
  expect(asked).toEqual([path, `${folder}parts/rock.tsx`, `${folder}parts/coin.tx`]);
});

test('a tileset that only a template uses is added', () => {
  const map = load('maps/cave.tmx', edit('maps/cave.tmx', /<tileset firstgid="11".*/, ''));
  expect(map.tile(map.objects[0].tile)).toMatchObject({ id: 9, class: 'Coin' });
});

test("Tiled 1.9's class attribute reads as later versions' type", () => {
  expect(
    load('maps/cave.tmx', edit('maps/cave.tmx', 'type="Door"', 'class="Door"')).objects[1].class,
  ).toBe('Door');
});

test('a file that cannot be read is named, with the map that wanted it', async () => {
  const read = async (path) =>
    path.endsWith('.tsx') ? Promise.reject(new Error('404')) : files[path];
  await expect(loadTiledMap('maps/cave.tmx', read)).rejects.toThrow(
    "maps/cave.tmx: tileset maps/parts/rock.tsx: it can't be read: 404",
  );
  await expect(loadTiledMap('lost.tmx', read)).rejects.toThrow(
    'lost.tmx: it was read as undefined',
  );
});

test('a defined map is read at its first use, and only once', () => {
  const lost = defineTiledMap('lost.tmx', { './a.tmx': '' });
  expect(lost).toThrow('lost.tmx: it is missing from the files given: a.tmx');
  const cave = defineTiledMap('./maps/cave.tmx', files);
  expect(cave()).toBe(cave());
});

test.each([
  ['cave.tmx', /.*/s, '', 'the file is empty'],
  ['cave.tmx', /.*/s, 'PK', 'neither Tiled'],
  [
    'cave.tmx',
    /<\/objectgroup.*/s,
    '',
    'its XML is broken: Missing end tag for element objectgroup',
  ],
  ['cave.tmj', /"tilesets.*/s, '', 'its JSON is broken'],
  ['cave.tmj', /.*/s, '{"name":"x"}', 'width is missing'],
  ['cave.tmx', /.*/s, '<tileset/>', 'it is "tileset", not a Tiled map'],
  ['cave.tmx', 'tilewidth="16"', 'tilewidth="0"', 'tilewidth must be a whole number from 1'],
  ['cave.tmx', 'x="10"', 'x="1,5"', 'layer "Things": object "exit": x must be a number, not "1,5"'],
  ['cave.tmx', 'value="3"', 'value="many"', 'property "lives": its value must be a number'],
  ['cave.tmx', 'firstgid="1"', 'firstgid="6"', 'object "3": tile 5 is in no tileset'],
  ['parts/rock.tsx', /.*/s, '<!DOCTYPE html><html><br></html>', 'rock.tsx: it is missing'],
  ['parts/rock.tsx', '"300"', '"-1"', 'rock.tsx: tile "3": animation.1.duration must be'],
  ['parts/coin.tx', /<tileset.*/, '', 'template maps/parts/coin.tx: its tile is in no tileset'],
])('a fault in %s (%s to %s) names the file and the cause', (name, from, to, message) => {
  const path = name.endsWith('.tmj') ? 'maps/cave.tmj' : 'maps/cave.tmx';
  const read = () => load(path, edit(`maps/${name}`, from, to));
  expect(read).toThrow(`${path}: `);
  expect(read).toThrow(message);
});

test('groups go 64 deep and no deeper, in either format', () => {
  const size = '"width":1,"height":1,"tilewidth":1,"tileheight":1';
  const json = (n) =>
    `{${size},"layers":[${'{"type":"group","layers":['.repeat(n)}${']}'.repeat(n)}]}`;
  const xml = (n) =>
    `<map width="1" height="1" tilewidth="1" tileheight="1">${'<group>'.repeat(n)}${'</group>'.repeat(n)}</map>`;
  for (const nested of [json, xml]) {
    expect(load('a', { a: nested(64) }).layers).toEqual([]);
    for (const n of [65, 50_000])
      expect(() => load('a', { a: nested(n) })).toThrow('limit of 64 deep');
  }
});

test('more than 64 MB of text is refused', () => {
  const huge = { 'maps/parts/rock.tsx': ' '.repeat(64 * 1024 * 1024) };
  expect(() => load('maps/cave.tmx', huge)).toThrow('rock.tsx: the map is past the limit of 64 MB');
});
