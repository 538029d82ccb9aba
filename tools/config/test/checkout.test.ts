import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { satisfies, subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { nodeWarning } from '../../cli/node-version.js';
import { packagesIn, root } from '../folders.js';

const enginesOf = (folder) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')).engines.node;

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'playhead-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('Git for Windows checks out text and pictures as they were committed', () => {
  const folder = scratch();
  const git = (words) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words.split(' ')], {
      cwd: folder,
      stdio: 'pipe',
    });
  const files = [
    '.gitattributes',
    '.ci/run',
    'api/command.txt',
    'tools/e2e/fixtures/assets/public/sheets/hero.png',
  ];
  for (const file of files) cpSync(join(root, file), join(folder, file));
  for (const words of ['init', 'add .', 'checkout-index --all --prefix=clone/']) git(words);
  for (const file of files) {
    expect(
      readFileSync(join(folder, 'clone', file)).equals(readFileSync(join(root, file))),
      file,
    ).toBe(true);
  }
});

test('only a folder with a package.json is a package', () => {
  const folder = scratch();
  for (const name of ['core', 'deleted/node_modules'])
    mkdirSync(join(folder, name), { recursive: true });
  for (const file of ['.DS_Store', 'notes.txt', 'core/package.json'])
    writeFileSync(join(folder, file), '');
  expect(packagesIn(folder)).toEqual(['core']);
});

test.each(['vite', 'vitest', 'knip', 'tsup', 'commander'])(
  '%s runs on every Node that `engines` allows',
  (tool) => {
    expect(subset(enginesOf('.'), enginesOf(`node_modules/${tool}`))).toBe(true);
  },
);

test('a Node gets a warning exactly when it is outside `engines`', () => {
  for (let major = 16; major < 30; major++) {
    for (const version of [0, 9, 11, 12, 18, 19, 20].map((minor) => `${major}.${minor}.1`)) {
      expect(nodeWarning(version) === undefined, version).toBe(satisfies(version, enginesOf('.')));
    }
  }
});

test.each([
  ['npm start', 'tools/tasks/start.js no-such-game'],
  ['the playhead command', 'tools/cli/bin.js --version'],
])('%s names an unsupported Node, and those that would do', (_, words) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'21.7.3'})`;
  const { stderr } = spawnSync(process.execPath, ['--import', pretend, ...words.split(' ')], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(
    /^This is Node 21\.7\.3.*\n.*20\.19 or a later 20; 22\.12 or a later 22; 24\.0/,
  );
});

test('pnpm installs Vite’s native code, whichever Node runs it', () => {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const assumed = read('pnpm-workspace.yaml').match(/^nodeVersion: (.+)$/m)?.[1];
  const native = read('pnpm-lock.yaml').matchAll(/@rolldown\/binding.+\n.+\n.+\{node: (.+)\}/g);
  const ranges = [...native].map(([, range]) => range);
  expect(ranges).not.toEqual([]);
  expect(ranges.filter((range) => !satisfies(assumed, range))).toEqual([]);
});
