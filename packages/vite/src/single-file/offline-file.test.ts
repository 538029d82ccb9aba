import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createBuilder, createLogger } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { licences, offlineFile } from '../index';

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

async function built(files, logLevel = 'silent') {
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
  const builder = await createBuilder({ root, configFile: false, logLevel, customLogger, plugins });
  await builder.buildApp();
  return {
    log: log.join('\n'),
    names: readdirSync(join(root, 'dist')),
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
  const { log } = await built(GAME, 'info');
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
