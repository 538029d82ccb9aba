import { expect, test } from 'vitest';
import { entity, field, filesOf, layer, level } from '../../samples/project.js';
import { defineLdtkProject, loadLdtkProject } from '../index';

const PATH = 'maps/keep.ldtk';
const CELLAR = 'maps/keep/Cellar.ldtkl';
const files = filesOf();
const read = (changes) => defineLdtkProject(PATH, filesOf(changes))();
const withLayer = (one) => ({ levels: [level('A', { layerInstances: [one] })] });
const keep = read();

test('a project loads with its separate level files, each level in its place', async () => {
  const { levels, images } = await loadLdtkProject(PATH, async (path) => files[path]);
  expect(levels.map(({ name, x, y, width, height }) => [name, x, y, width, height])).toEqual([
    ['Hall', -64, 16, 64, 48],
    ['Cellar', 0, 16, 64, 48],
  ]);
  expect([...levels[1].intGrids.Walls.tiles.slice(0, 2)]).toEqual([1, 0]);
  expect(levels[0].neighbours).toEqual([{ level: 'Cellar', id: 'Cellar-id', side: 'e' }]);
  expect(levels[0].properties).toEqual({ isDark: false });
  expect(images).toEqual(['art/sky.png', 'art/stone.png']);
});

test('an entity has its pivot, its middle and every type of field', () => {
  const [chest] = keep.level('Hall').objects;
  expect(chest).toMatchObject({ name: 'Chest', x: 26, y: 32, centre: { x: 26, y: 16 } });
  expect(chest.properties).toEqual({
    ...{ coins: 12, weight: 2.5, isLocked: true, label: 'Côté "est" <b>', note: 'one\ntwo' },
    ...{ glow: '#FFAA00', item: 'Key', rank: 'Rare', script: 'scripts/chest.txt', owner: null },
    icon: { image: 'art/stone.png', x: 16, y: 0, width: 16, height: 8 },
    route: [{ column: 1, row: 2, x: 26, y: 40 }, null],
    opens: 'gate-id',
  });
  expect(keep.object(chest.properties.opens)).toMatchObject({ name: 'Gate', level: 'Cellar' });
});

test("inWorld measures a level's objects, points and grids from its world's origin", () => {
  const hall = keep.level('Hall').inWorld();
  expect(hall.objects[0]).toMatchObject({ x: -38, y: 48 });
  expect(hall.objects[0].properties.route[0]).toEqual({ column: 1, row: 2, x: -38, y: 56 });
  expect(hall.intGrids.Walls).toMatchObject({ x: -64, y: 16 });
  expect(hall.inWorld()).toBe(hall);
});

test('several worlds give their levels in file order, and a linear one lays them end to end', () => {
  const unplaced = (name, iid) => level(name, { iid, worldX: -1, worldY: -1 });
  const project = read({
    worldLayout: null,
    levels: [],
    worlds: [
      {
        identifier: 'Up',
        worldLayout: 'LinearVertical',
        levels: [unplaced('A', 'a'), unplaced('B', 'b')],
      },
      { identifier: 'Down', worldLayout: 'GridVania', levels: [level('A', { worldX: 256 })] },
    ],
  });
  expect(project.levels.map(({ world, x, y }) => `${world} ${x} ${y}`)).toEqual([
    'Up 0 0',
    'Up 0 48',
    'Down 256 0',
  ]);
  expect(project.level('B').neighbours).toEqual([{ level: 'A', id: 'a', side: 'n' }]);
  expect(project.level('a').world).toBe('Up');
  expect(() => project.level('A')).toThrow('"Up" and "Down" each have a level "A"');
  expect(() => project.level('C')).toThrow('there is no level "C"; it has "A", "B", "A"');
});

test('a byte order mark, CRLF and backslashes in paths change nothing', () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n').replace('keep/', 'keep\\\\')}`;
  const project = defineLdtkProject(PATH, {
    [PATH]: saved(files[PATH]),
    [CELLAR]: saved(files[CELLAR]),
  })();
  expect(JSON.stringify(project.levels)).toBe(JSON.stringify(keep.levels));
});

test('a field named __proto__ is a field like any other', () => {
  const { levels } = read({
    levels: [level('A', { fieldInstances: [field('__proto__', 'Array<Int>', [1])] })],
  });
  expect(Object.entries(levels[0].properties)).toEqual([['__proto__', [1]]]);
});

test.each([
  ['the file is empty', { [PATH]: '' }],
  ['its JSON is broken', { [PATH]: files[PATH].slice(0, 500) }],
  ["it is not LDtk's JSON", { [PATH]: '<?xml version="1.0"?><map/>' }],
  ['it is not an LDtk project', { [PATH]: '{ "type": "map" }' }],
  ['it is one level, not a project', { [PATH]: files[CELLAR] }],
  ['a web page came instead', { [CELLAR]: '<!doctype html>' }],
  [`level "Cellar": ${CELLAR}: it is missing`, { [CELLAR]: undefined }],
  ["its iid is not the level's", { [CELLAR]: files[CELLAR].replace('Cellar-id', 'old') }],
  ['"0.9.3", and only LDtk 1.x is read: open it in LDtk 1.0', filesOf({ jsonVersion: '0.9.3' })],
  ['"2.0.0", and only LDtk 1.x is read: update', filesOf({ jsonVersion: '2.0.0' })],
  [
    'level "A": layer "W": it holds 1 cells, but its size needs 12',
    filesOf(withLayer(layer('W', 'IntGrid', 12, { intGridCsv: [1] }))),
  ],
  ['the project defines no layer with uid 99', filesOf(withLayer(layer('W', 'Tiles', 99)))],
  [
    'entity "E": field "hp": its value must be a number, not "ten"',
    filesOf(
      withLayer(
        layer('T', 'Entities', 10, {
          entityInstances: [
            entity('E', 'e', [0, 0], { fieldInstances: [field('hp', 'Int', 'ten')] }),
          ],
        }),
      ),
    ),
  ],
  [
    'cells are past the limit of 16777216',
    filesOf(withLayer(layer('W', 'Tiles', 11, { __cWid: 4097, __cHei: 4096 }))),
  ],
])('a fault is named: %s', (message, changed) => {
  const project = defineLdtkProject(PATH, { ...files, ...changed });
  expect(project).toThrow(`${PATH}: `);
  expect(project).toThrow(message);
});

test('the limit on text counts the level files too', () => {
  const padded = (path) => files[path].padEnd(33 * 1024 * 1024);
  const project = defineLdtkProject(PATH, { [PATH]: padded(PATH), [CELLAR]: padded(CELLAR) });
  expect(project).toThrow('past the limit of 64 MB');
});
