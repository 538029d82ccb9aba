import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { isNotJunk } from 'junk';
import { findChromium, launchOptions } from '../harness/chromium.js';
import { repository, serveFolder } from '../harness/serve.js';
import * as library from './library.js';
import { checkHotReload, play, startDevServer } from './pages.js';
import { newFolder, run, scratch } from './scratch.js';

// These tests run in order, and later ones use what earlier ones made.

const { asScoped, asSubpath, manifest, PACKAGES } = library;
const LINTERS = 'publint@0.3.25 @arethetypeswrong/cli@0.18.5';
const LARGEST_OFFLINE_FILE = 400_000;

const tarballs = newFolder('tarballs');
const tarballOf = (name) => `"${join(tarballs, `${name}-${manifest.version}.tgz`)}"`;
const rootTarball = tarballOf('playhead');
const ownTarballs = PACKAGES.map((name) => tarballOf(`playhead-${name}`));
const gitUrl = `git+${pathToFileURL(repository).href.replace(/\/$/, '')}`;

const INSTALLS = [
  { name: 'tarball', source: rootTarball, importName: asSubpath },
  { name: 'git', source: gitUrl, importName: asSubpath },
  { name: 'packages', source: ownTarballs.join(' '), importName: asScoped },
];

/** Between them, the templates are made by each copy of the command: from git, packed, and in a checkout. */
const CREATORS = {
  shooter: `npx -y --package ${gitUrl} playhead create ../shooter`,
  blank: `npx -y --package ${rootTarball} playhead create ../blank --template blank`,
  adventure: `npx -y --package ${rootTarball} playhead create ../adventure --template adventure`,
  online: `npx -y --package ${rootTarball} playhead create ../online --template online`,
  physics: `npx -y --package ${rootTarball} playhead create ../physics --template physics`,
  platformer: `node "${join(repository, 'tools/cli/bin.js')}" create ../platformer --template platformer`,
};
const TEMPLATES = readdirSync(join(repository, 'tools/templates/games')).filter(isNotJunk);

assert.ok(findChromium(), 'This needs Chromium: install it, or give its path in CHROMIUM.');

// The commands block, so this is the reporter's chance to print the last result.
beforeEach(() => setTimeout(50));

test('every tarball passes publint and attw', () => {
  run(`npm pack --pack-destination "${tarballs}"`, repository);
  const pnpm = `npx -y ${manifest.packageManager}`;
  run(`${pnpm} --filter "./packages/*" pack --pack-destination "${tarballs}"`, repository);
  const folder = newFolder('linters');
  run(`npm i --prefix . ${LINTERS}`, folder);
  for (const tarball of [rootTarball, ...ownTarballs]) {
    run(`${join('node_modules/.bin/publint')} --strict ${tarball}`, folder);
    run(`${join('node_modules/.bin/attw')} --profile esm-only ${tarball}`, folder);
  }
});

for (const { name, source, importName } of INSTALLS) {
  test(`the ${name} install works, with types, in Node and in a Vite app`, async () => {
    const folder = newFolder(name);
    library.installApp(folder, source, importName);
    library.checkInNode(folder, importName);
    library.checkTypes(folder, importName);
    await library.checkCoreAlone(folder, importName);
    const installed = importName === asScoped ? PACKAGES.map(asScoped) : ['playhead'];
    for (const each of installed) library.checkNotices(folder, each);
    run('npx vite build --base ./', folder);
  });
}

for (const template of TEMPLATES) {
  test(`a new ${template} game installs, tests and builds with npm`, (t) => {
    run(CREATORS[template], newFolder(`before-${template}`));
    const folder = join(scratch, template);
    for (const command of ['install', 'test', 'run build']) run(`npm ${command}`, folder);
    assert.ok(JSON.parse(run('npx playhead sim . --ticks 600', folder)).score > 0);
    const { length } = gzipSync(readFileSync(join(folder, 'dist/offline.html')));
    t.diagnostic(`${template}: offline.html is ${Math.round(length / 1000)} kB gzipped`);
    assert.ok(length <= LARGEST_OFFLINE_FILE);
  });
}

test('the Playhead that a game carries can create another', () => {
  run('npx playhead create ../second', join(scratch, 'shooter'));
  const [first, second] = ['shooter', 'second'].map((game) =>
    readFileSync(join(scratch, game, `vendor/playhead-${manifest.version}.tgz`)),
  );
  assert.ok(first.equals(second));
});

test('in Chromium', async (t) => {
  const browser = await chromium.launch({ ...launchOptions(), timeout: 0 });
  t.after(() => browser.close());
  for (const name of [...INSTALLS.map((install) => install.name), ...TEMPLATES]) {
    await t.test(`${name}: the built page plays`, async (t) => {
      const server = await serveFolder(join(scratch, name, 'dist'));
      t.after(server.close);
      await play(browser, server.url);
    });
  }
  for (const template of TEMPLATES) {
    const folder = join(scratch, template);
    await t.test(`${template}: the single file plays from disk`, () =>
      play(browser, pathToFileURL(join(folder, 'dist/offline.html'))),
    );
    await t.test(`${template}: a run goes on after a save`, async (t) => {
      const server = await startDevServer(folder);
      t.after(server.close);
      await play(browser, server.url, (page) => checkHotReload(page, folder));
    });
  }
});
