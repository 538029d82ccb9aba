import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createBuilder, createLogger } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { compileEarly, licences, offlineFile } from '../index';

const GAME = {
  'index.html': `<!doctype html><html><head><link rel="icon" href="icon.svg"></head>
    <body><script type="module" src="main.js"></script></body></html>`,
  'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'main.js': `import font from 'typeface/bold.woff2'; import { roll } from 'dice';
    console.log(font, roll(), '</script>'); import('./later.js');`,
  'later.js': 'console.log("loaded on demand")',
  'node_modules/dice/package.json': '{"name":"dice","version":"1.2.3","license":"MPL-2.0"}',
  'node_modules/dice/index.js': 'export const roll = () => Math.random();',
  'node_modules/dice/LICENSE': 'Terms of dice --> apply',
  'node_modules/typeface/package.json': '{"name":"typeface","version":"5.0.0","license":"OFL-1.1"}',
  'node_modules/typeface/bold.woff2': 'x'.repeat(20_000),
  'node_modules/typeface/LICENSE': 'Terms of typeface',
};

async function built(files, config = {}) {
  const root = mkdtempSync(join(tmpdir(), 'playhead-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const plugins = [licences({ own: 'Our own terms' }), offlineFile()];
  const log = [];
  const note = (line) => {
    log.push(line);
  };
  const customLogger = { ...createLogger('silent'), info: note, warn: note };
  const builder = await createBuilder({
    root,
    configFile: false,
    logLevel: 'silent',
    customLogger,
    plugins,
    ...config,
  });
  await builder.buildApp();
  return {
    log: log.join('\n'),
    names: readdirSync(join(root, 'dist')),
    paths: readdirSync(join(root, 'dist'), { recursive: true }),
    read: (name) => readFileSync(join(root, 'dist', name), 'utf8'),
  };
}

test('one build writes the page, its notices and a single file that refers to no other', async () => {
  const { names, read } = await built(GAME);
  expect(names).toEqual(['assets', 'index.html', 'licences.txt', 'offline.html']);
  const html = read('offline.html');
  expect(html).not.toMatch(/(src|href)="(?!data:)/);
  expect(html).toContain('loaded on demand');
  expect(html).toContain('data:font/woff2;base64,');
  expect(html).toContain('<meta name="playhead-offline">');
  expect(read('index.html')).not.toContain('playhead-offline');
});

test('the build does not report as left out what the single file holds', async () => {
  const { log } = await built(GAME, { logLevel: 'info' });
  expect(log).toContain('offline.html');
  expect(log).not.toContain('not inlined');
});

test('the notices cover our own work, libraries and fonts, in the single file too', async () => {
  const { read } = await built(GAME);
  const comment = read('offline.html').match(/<!--(.*?)-->/s)?.[1];
  for (const notices of [read('licences.txt'), comment]) {
    expect(notices).toMatch(/Our own terms.*dice 1\.2\.3 \(MPL-2\.0\).*Terms of typeface/s);
  }
});

test('a file that cannot go inside is an error that names it', async () => {
  const main = `new Worker(new URL('./later.js', import.meta.url)); import('./a.js?no-inline&url').then(console.log)`;
  await expect(built({ ...GAME, 'main.js': main, 'a.js': '' })).rejects.toThrow(
    /offline\.html can't hold (a|later)-/,
  );
});

const WITH_ENV = {
  ...GAME,
  '.env': 'VITE_SERVER=for-testing',
  '.env.production': 'VITE_SERVER=for-players',
  '.env.staging': 'VITE_SERVER=for-staff',
  'main.js': `console.log(import.meta.env.VITE_SERVER);
    if (import.meta.env.MODE !== 'production') console.log('debugging');`,
};

test.each([
  [undefined, ['for-players']],
  ['staging', ['for-staff', 'debugging']],
])('in the mode %s, the single file has the settings that the page has', async (mode, words) => {
  const { read } = await built(WITH_ENV, { mode });
  expect(read('offline.html').match(/for-[a-z]+|debugging/g)).toEqual(words);
});

test('the mode "offline" makes the single file alone', async () => {
  expect((await built(GAME, { mode: 'offline' })).names).toEqual(['offline.html']);
});

test.each([
  [{ sourcemap: true }, /\.js\.map$/],
  [{ sourcemap: 'inline' }, /\.js$/],
  [{ rolldownOptions: { output: { sourcemap: true } } }, /\.js\.map$/],
  [{ manifest: true }, /manifest\.json$/],
  [{ ssrManifest: 'listed.json' }, /listed\.json$/],
  [{ emptyOutDir: true, assetsInlineLimit: 0, assetsDir: 'parts' }, /parts.+woff2$/],
])('%j applies to the page, and leaves the single file as it is', async (build, pageFile) => {
  const { read, paths } = await built(GAME, { build });
  expect(paths).toContainEqual(expect.stringMatching(pageFile));
  expect(read('offline.html')).toContain('loaded on demand');
  expect(read('offline.html')).not.toMatch(/sourceMappingURL|(src|href)="(?!data:)/);
});

test("Vite's own notices go inside the single file too", async () => {
  const { read } = await built(GAME, { plugins: [offlineFile()], build: { license: true } });
  expect(read('offline.html')).toMatch(/<!--.*Terms of dice/s);
});

test('a build for a server makes no single file', async () => {
  const { names } = await built(GAME, { build: { ssr: 'later.js' } });
  expect(names).not.toContain('offline.html');
});

test.each([
  ['', ['first', 'later']],
  ['/* offline: eager */', ['later', 'first']],
])('in the single file, import(%s) runs things in the order %j', async (mark, order) => {
  const main = `heard.push('first'); done(import(${mark} './later.js'));`;
  const { read } = await built(
    { ...GAME, 'main.js': main, 'later.js': "heard.push('later')" },
    { build: { modulePreload: false } },
  );
  const [, script] = read('offline.html').match(/<script[^>]*>(.*)<\/script>/s);
  const heard = [];
  await new Promise((done) =>
    new Function('heard', 'done', script.replaceAll('import.meta', '({})'))(heard, done),
  );
  expect(heard).toEqual(order);
});

test("each of a page's scripts opens with the hint to compile it early, and the single file has none", async () => {
  const files = {
    ...GAME,
    'main.js': "import('./later.js'); import('./other.js');",
    'later.js': "import { shared } from './shared.js'; shared(1);",
    'other.js': "import { shared } from './shared.js'; shared(2);",
    'shared.js': 'export const shared = (what) => console.log(what);',
  };
  const { paths, read } = await built(files, { plugins: [compileEarly(), offlineFile()] });
  const scripts = paths.filter((path) => path.endsWith('.js')).map(read);
  expect(scripts.join()).toContain('__vite__mapDeps');
  expect(scripts.map((code) => code.split('\n')[0])).toEqual(
    Array(4).fill('//# allFunctionsCalledOnLoad'),
  );
  expect(read('offline.html')).not.toContain('allFunctionsCalledOnLoad');
});

test('the sound library is fetched with the code that will import it, and not with the page', async () => {
  const files = {
    ...GAME,
    'main.js': "import('./audio.js'); import('./other.js');",
    'audio.js':
      "import { shared } from './shared.js'; onclick = () => import('@pixi/sound').then(shared);",
    'other.js': "import { shared } from './shared.js'; shared(2);",
    'shared.js': 'export const shared = (what) => console.log(what);',
    'node_modules/@pixi/sound/package.json': '{"name":"@pixi/sound","main":"library.js"}',
    'node_modules/@pixi/sound/library.js': 'new AudioContext();',
  };
  const { paths, read } = await built(files, { plugins: [compileEarly()] });
  const main = read(paths.find((path) => /index-.*js$/.test(path)));
  expect(main).toMatch(/audio-[^"]+","[^"]+shared-[^"]+","[^"]+library-/);
  expect(read('index.html')).not.toContain('library-');
});
