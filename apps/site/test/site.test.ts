import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { readCatalogue } from '../src/catalogue/catalogue';
import { site } from '../src/output/site';

const ABOUT = { title: 'Cats & <Dogs>', tagline: 'Win "$&" now', controls: 'Tap', color: '#fa0' };
const PAGE = '<!doctype html><html><head><title>A page</title></head><body></body></html>';

const FILES = {
  'apps/site/index.html': PAGE.replace(
    '<body>',
    '<body><!-- sections --><!-- feature --><!-- games -->',
  ),
  'apps/pets/about.json': JSON.stringify(ABOUT),
  'apps/pets/assets/icon.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#f00"/></svg>',
  'apps/pets/page/index.html': PAGE,
  'apps/pets/page/assets/code-1.js': '',
  'apps/pets/page/offline.html': 'the whole game',
  'tools/guide/section.json': '{ "title": "Manual", "path": "manual" }',
  'tools/guide/page/index.html': 'the manual',
};

/** A repository with one game and one section. A change of `undefined` leaves a file out. */
function repositoryWith(changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'playhead-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function built(changes = {}, url = undefined) {
  const repository = repositoryWith(changes);
  const root = join(repository, 'apps/site');
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [site({ repository, url })],
  });
  const path = (name) => join(root, 'dist', name);
  return { path, read: (name) => readFileSync(path(name), 'utf8') };
}

test("a file manager's notes stop no build, and no worker asks a host for them", async () => {
  const { read } = await built({ 'apps/.DS_Store': '', 'apps/pets/page/.DS_Store': '' });
  expect(read('pets/sw.js')).toContain('assets/code-1.js');
  expect(read('pets/sw.js')).not.toContain('.DS_Store');
});

test('a game and a section join the site just by being there', async () => {
  const { path, read } = await built();
  expect(read('index.html')).toMatch(
    /href="..\/manual\/".*href="pets\/".*href="offline\/pets.html"/s,
  );
  expect(read('manual/index.html')).toBe('the manual');
  expect(read('offline/pets.html')).toBe('the whole game');
  expect(read('pets/index.html')).toContain('<meta name="playhead-gallery" content="../">');

  const { name, icons } = JSON.parse(read('pets/manifest.webmanifest'));
  expect(name).toBe(ABOUT.title);
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);
  expect(await sharp(path(`pets/${icons[1].src}`)).metadata()).toMatchObject({ width: 512 });
});

test("a game's words stay text, and its link preview has a full address", async () => {
  const { read } = await built({}, 'https://example.org/games');
  for (const page of [read('index.html'), read('pets/index.html')]) {
    expect(page).toContain('Cats &amp; &lt;Dogs&gt;');
    expect(page).toContain('Win &quot;$&amp;&quot; now');
  }
  expect(read('pets/index.html')).toContain('content="https://example.org/games/pets/preview.jpg"');
});

test('a game is shown by its picture, or by its icon until it has one', async () => {
  async function middleOfCard(changes) {
    const { path } = await built(changes);
    const name = readdirSync(path('assets')).find((file) => file.startsWith('pets-640'));
    const middle = { left: 320, top: 180, width: 1, height: 1 };
    const [red, , blue] = await sharp(path(`assets/${name}`))
      .extract(middle)
      .raw()
      .toBuffer();
    return red > blue ? 'red' : 'blue';
  }
  const blue = sharp({ create: { width: 16, height: 9, channels: 3, background: '#00f' } });
  expect(await middleOfCard({})).toBe('red');
  expect(await middleOfCard({ 'apps/site/pictures/pets.webp': await blue.webp().toBuffer() })).toBe(
    'blue',
  );
});

test('a card has the controls of each device, and falls back on the usual ones', async () => {
  const about = { ...ABOUT, genre: 'Pets <3', players: 3, gamepad: 'Press A' };
  const page = (await built({ 'apps/pets/about.json': JSON.stringify(about) })).read('index.html');
  expect(page).toMatch(/Pets &lt;3.*1–3 players.*"keyboard">Tap.*"touch">Tap.*"gamepad">Press A/s);
  expect(page).not.toContain('<video');
});

test('a game with a film leads the gallery, and the worker keeps only its poster', async () => {
  const { read } = await built({
    'apps/site/films/pets.mp4': 'film',
    'apps/site/films/pets.webp': 'poster',
  });
  expect(read('index.html')).toContain('<video src="films/pets.mp4"');
  expect(read('films/pets.mp4')).toBe('film');
  expect(read('sw.js')).toContain('pets-poster');
  expect(read('sw.js')).not.toContain('.mp4');
});

test("a change in a game renews its worker, and leaves the gallery's alone", async () => {
  const [before, after] = [await built(), await built({ 'apps/pets/page/assets/code-1.js': '1' })];
  expect(after.read('pets/sw.js')).not.toBe(before.read('pets/sw.js'));
  expect(after.read('sw.js')).toBe(before.read('sw.js'));
});

test('an about.json saved with a byte order mark reads the same', () => {
  const repository = repositoryWith({
    'apps/pets/about.json': `\uFEFF${JSON.stringify(ABOUT)}\r\n`,
  });
  expect(readCatalogue(repository).games).toMatchObject([ABOUT]);
});

test.each([
  ['broken JSON', { 'apps/pets/about.json': '{ "title": ' }, /about\.json can't be used.*JSON/s],
  [
    'a bad colour',
    { 'apps/pets/about.json': JSON.stringify({ ...ABOUT, color: 'red;' }) },
    /about\.json.*colour like/s,
  ],
  [
    'a path taken twice',
    { 'tools/guide/section.json': '{ "title": "A", "path": "pets" }' },
    /want the path "pets\/"/,
  ],
  ['a page not yet built', { 'apps/pets/page/index.html': undefined }, /no index\.html yet/],
  ['a missing icon', { 'apps/pets/assets/icon.svg': undefined }, /icon\.svg/],
])('%s is an error that names the cause', async (_, changes, message) => {
  await expect(built(changes)).rejects.toThrow(message);
});

test('a SITE_URL that is no web address is refused', async () => {
  await expect(built({}, 'example.org')).rejects.toThrow(/SITE_URL must be an address/);
});
