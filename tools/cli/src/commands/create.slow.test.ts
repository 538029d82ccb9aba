import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isNotJunk } from 'junk';
import { expect, test } from 'vitest';
import { inRepository, project } from '../../test/playhead';
import { readFolder, writeFolder } from '../project/folder';
import { nameAfter } from '../project/naming';
import { TEMPLATES } from '../project/template';

const CHECKOUT = { 'packages/core/package.json': '{ "name": "@playhead/core" }' };

test('every template is offered', () => {
  expect(readdirSync(inRepository('tools/templates/games')).filter(isNotJunk)).toEqual(
    TEMPLATES.toSorted(),
  );
});

test("a game in a checkout's apps/ is named after its folder, and uses the packages", () => {
  const { path, playhead } = project(CHECKOUT);
  expect(playhead('create apps/hill-hop --template platformer').status).toBe(0);
  const read = (name) => readFileSync(path(`apps/hill-hop/${name}`), 'utf8');
  expect(JSON.parse(read('package.json'))).toMatchObject({
    name: '@playhead/hill-hop',
    dependencies: { '@playhead/tiled': 'workspace:^' },
    devDependencies: { '@playhead/testing': 'workspace:^' },
  });
  expect(JSON.parse(read('about.json')).title).toBe('Hill Hop');
  expect(read('src/sim/game.ts')).toContain("id: 'hill-hop'");
  expect(JSON.parse(playhead('sim apps/hill-hop').stdout).phase).toBe('won');
});

test.each([
  ['create mine', 'is not empty: it holds notes.txt'],
  ['create mine/notes.txt', 'is a file'],
  ['create fresh --template racer', 'shooter, physics, platformer'],
  ['create apps/core', 'choose another name'],
  ['create apps/My_Game', 'try apps/my-game'],
])('"%s" is refused, and changes nothing', (words, cause) => {
  const { path, playhead } = project({ ...CHECKOUT, 'mine/notes.txt': 'Keep me' });
  const before = readdirSync(path('.'), { recursive: true });
  const { status, stderr } = playhead(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(readdirSync(path('.'), { recursive: true })).toEqual(before);
});

test("a file manager's notes are neither copied nor in the way", () => {
  const { path } = project({
    'template/src/main.ts': '',
    'template/src/._main.ts': '',
    'template/Thumbs.db': '',
    'game/.DS_Store': '',
  });
  writeFolder(path('game'), readFolder(path('template')));
  const names = readdirSync(path('game'), { recursive: true });
  expect(names.sort()).toEqual(['.DS_Store', 'src', join('src', 'main.ts')]);
});

test('a failed write leaves no new folder, and leaves an empty one empty', () => {
  const { path } = project();
  const clashing = new Map(['src/a', 'b', 'b/c'].map((name) => [name, '']));
  mkdirSync(path('empty'));
  expect(() => writeFolder(path('new/game'), clashing)).toThrow("Can't write");
  expect(() => writeFolder(path('empty'), clashing)).toThrow("Can't write");
  expect([existsSync(path('new')), readdirSync(path('empty'))]).toEqual([false, []]);
});

test.each([
  ['Café_wars', 'cafe-wars', 'Café Wars'],
  ["<b> $& it's", 'b-it-s', 'B It S'],
  ['迷路', 'game', '迷路'],
])('the folder %s gives an id that npm takes, and a plain title', (folder, id, title) => {
  expect(nameAfter(folder)).toEqual({ id, title });
});
