// These need the packages to be built, so they are this package's type check, which turbo runs after the builds.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { writeClaims } from './claims.js';
import { withNewKinds } from './new-kinds.js';
import { findRemovals } from './removals.js';

const CLAIMS = '.turbo/claims';
const read = (path) => readFileSync(path, 'utf8');
const built = (name) => resolve(`../../packages/${name}/dist/index.d.ts`);
const RELEASES = [1, 2];
const listed = (way) =>
  RELEASES.flatMap((release) => JSON.parse(read(`${release}/api/directions.json`))[way]);
const directions = {
  madeByPlayhead: listed('madeByPlayhead'),
  writtenByPrograms: listed('writtenByPrograms'),
};
const released = RELEASES.flatMap((release) =>
  readdirSync(`${release}/api`)
    .flatMap((file) => file.match(/^\w+(?=\.d\.ts$)/) ?? [])
    .map((name) => ({ release, name, file: resolve(`${release}/api/${name}.d.ts`) })),
);

/** A small release, and changes to it, which show that the checks can tell a break from an addition. */
const SAMPLE = `interface World { spawn(count: number): number; time: number; }
interface Vector { x: number; }
interface Hidden { look?: 'glow' | 'paper'; size?: number; }
declare function mount(world: World, options: Hidden, at?: Vector): number;
export { type Vector, type World, mount };`;
const CHANGES = [
  ['a member of a world is added', true, 'time: number;', 'time: number; save(): void;'],
  ['an option is added', true, 'size?', 'tint?: string; size?'],
  ['a choice is added', true, "'paper'", "'paper' | 'ink'"],
  ['an optional parameter is added', true, 'at?: Vector', 'at?: Vector, z?: number'],
  [
    'a type parameter has the old type as its default',
    true,
    "Hidden { look?: 'glow' | 'paper'",
    "Hidden<L = 'glow' | 'paper'> { look?: L",
  ],
  ['an export is removed', false, 'type Vector, ', ''],
  ['a member is removed', false, 'time: number;', ''],
  ['a member becomes read-only', false, 'time:', 'readonly time:'],
  ['an option is removed', false, 'size?: number;', ''],
  ['a choice is removed', false, " | 'paper'", ''],
  ['a parameter is removed', false, ', at?: Vector', ''],
  ['an option becomes required', false, 'size?', 'size'],
  ['a parameter becomes required', false, 'at?', 'at'],
  ['data that programs write needs more', false, 'x: number;', 'x: number; z: number;'],
  ["a method's parameter narrows", false, 'count: number', 'count: 1 | 2'],
  ['a result widens', false, 'Vector): number', 'Vector): number | undefined'],
];

function write(name, text) {
  writeFileSync(`${CLAIMS}/${name}`, text);
  return resolve(CLAIMS, name);
}

rmSync(CLAIMS, { recursive: true, force: true });
mkdirSync(CLAIMS, { recursive: true });
for (const { release, name, file } of released) {
  const text = withNewKinds(release, name, read(file));
  const claims = writeClaims(`@playhead/${name}`, text, read(built(name)), directions);
  write(`${name}-${release}.ts`, claims);
}
const samples = CHANGES.map(([, , from, to], i) => {
  const changed = SAMPLE.replace(from, to);
  write(`sample-${i}.ts`, writeClaims(`./changed-${i}`, SAMPLE, changed, directions));
  return [write(`released-${i}.d.ts`, SAMPLE), write(`changed-${i}.d.ts`, changed)];
});
// One run of the compiler serves every test. Each error starts a line, and its reasons are indented.
const { stdout } = spawnSync(process.execPath, ['../config/tsc.js', '--pretty', 'false'], {
  encoding: 'utf8',
});
const errors = stdout.split(/^(?=\S)/m).filter(Boolean);

test('the frozen programs compile, misspellings do not, and every released type still fits', () => {
  const real = errors.filter((error) => !error.includes('/sample-'));
  assert.ok(real.length === 0, real.join(''));
});

test('no released export, member, parameter or choice has gone', () => {
  const pairs = released.map(({ name, file }) => [file, built(name)]);
  const all = readdirSync('../../packages').filter((name) => existsSync(built(name)));
  const files = Object.fromEntries(all.map((name) => [`@playhead/${name}`, built(name)]));
  assert.deepEqual(findRemovals(pairs, files), []);
});

for (const [i, [change, isAllowed]] of CHANGES.entries()) {
  test(`the checks ${isAllowed ? 'pass' : 'fail'} when ${change}`, () => {
    const fits = !errors.some((error) => error.includes(`/sample-${i}.ts`));
    assert.equal(fits && findRemovals([samples[i]]).length === 0, isAllowed);
  });
}
