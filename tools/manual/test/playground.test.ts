import { deflateSync, strToU8 } from 'fflate';
import { expect, test, vi } from 'vitest';
import { expectNoSlip, withOddValues, withScrap } from '../../../packages/testing/test/mutations';
import { compile } from '../src/playground/compile';
import { packProject, unpackProject } from '../src/playground/link';
import { runProject } from '../src/sandbox/modules';

const project = (main, more = {}) => ({
  entry: 'src/main.ts',
  files: { 'src/main.ts': main, ...more },
});
const linkTo = (value) =>
  `#code1=${Buffer.from(deflateSync(strToU8(JSON.stringify(value)))).toString('base64url')}`;

function run(main, more) {
  const said = [];
  const libraries = new Map([['tools', { say: (value) => said.push(value) }]]);
  return runProject(compile(project(main, more)), libraries).then(() => said);
}

test('a link holds every file, whatever its letters', () => {
  const shared = project('// ¿Qué? 🎮 <script>', { 'src/b.ts': '' });
  expect(unpackProject(packProject(shared))).toEqual(shared);
  expect(unpackProject(`${packProject(shared)}).`)).toEqual(shared);
});

test.each([
  ['cut short', packProject(project('const speed = 1;')).slice(0, -9)],
  ['not code', '#code1=!!!'],
  ['without its entry', linkTo({ entry: 'a.ts', files: {} })],
  ['with a strange path', linkTo(project('', { '<b>\n.ts': '' }))],
  ['huge once unpacked', linkTo(project(' '.repeat(1_000_000)))],
])('a link that is %s is refused', (_, link) => {
  expect(() => unpackProject(link)).toThrow('damaged or cut short');
});

test('a damaged link is refused in words, or gives a project with its entry', () =>
  expectNoSlip({ cases: 100, refusal: /^The code in this link/ }, (random) => {
    const good = project('say(1);', { 'src/b.ts': '' });
    const { entry, files } = unpackProject(
      random.chance(0.5)
        ? withScrap(linkTo(good), random)
        : linkTo(withOddValues(good, random) ?? 0),
    );
    expect(files[entry]).toBeTypeOf('string');
  }));

test('too much code for a link is refused at both ends', () => {
  expect(() => packProject(project(' '.repeat(300_000)))).toThrow('too much code');
  expect(() => unpackProject(`#code1=${'a'.repeat(64_000)}`)).toThrow('too long');
});

test('files import each other and the libraries, and loops keep their meaning', async () => {
  const main = `import { say } from 'tools';
import { last } from './more';
outer: for (let i: number = 0; i < last; i++) while (true) { say(i); continue outer; }
do say('once'); while (false);`;
  expect(await run(main, { 'src/more.ts': 'export const last = 2;' })).toEqual([0, 1, 'once']);
});

test('a mistake is named', async () => {
  expect(compile(project('\nconst = 1;'))).toMatchObject({ file: 'src/main.ts', line: 2 });
  await expect(run("import { sya } from 'tools'; sya();")).rejects.toThrow('no export named sya');
  await expect(run("import 'phaser';")).rejects.toThrow("There is no 'phaser' here");
});

test('a loop that never ends is stopped', async () => {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  const stopped = run('for (;;);');
  clock.mockRestore();
  await expect(stopped).rejects.toThrow('A loop was stopped');
});
