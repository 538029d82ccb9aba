import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesOf } from '../../../packages/ldtk/samples/project.js';
import { expect, repository, test, usePage, waitForScreen } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/assets', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" },
});
const [RED, GREEN, BLUE, BLACK] = ['208,64,64', '64,160,64', '64,96,208', '0,0,0'];
const orthogonal = readFileSync(
  join(repository, 'tools/e2e/fixtures/assets/public/maps/orthogonal.tmx'),
  'utf8',
);

test.beforeEach(({ page }) => page.goto(`${site.url}?renderer=canvas`));

const serveMap = (page, body) =>
  page.route('**/orthogonal.tmx', (route) => route.fulfill({ body }));

for (const renderer of ['canvas', 'webgl']) {
  test(`maps are drawn pixel for pixel as Tiled draws them, with ${renderer}`, {
    tag: '@slow',
  }, async ({ page }) => {
    for (const map of ['orthogonal', 'isometric', 'staggered', 'hexagonal']) {
      expect(
        await page.evaluate((given) => kit.compareWithTiled(...given), [map, renderer]),
        map,
      ).toBe(0);
    }
  });

  test(`trimmed and turned frames come out whole and upright, with ${renderer}`, async ({
    page,
  }) => {
    const differences = await page.evaluate(async (preference) => {
      const textures = {
        pack: kit.atlas({ data: 'sheets/pack.json' }),
        tall: kit.image('maps/parts/tall.png'),
      };
      const { stage, draw } = await kit.show({ width: 24, height: 36, preference, textures });
      const { pack, tall } = stage.textures;
      const sprite = stage.layers.main.addChild(new kit.Sprite({ texture: tall, x: 14, y: 17 }));
      const expected = draw();
      sprite.destroy();
      return [pack.frames.upright, pack.frames.turned].flatMap((texture) => {
        const single = stage.layers.main.addChild(new kit.Sprite({ texture, x: 12, y: 18 }));
        const asSprite = kit.differing(draw(), expected);
        single.visible = false;
        const batch = kit.addParallax(stage, { layer: 'main', texture, factor: 0 });
        const asBatch = kit.differing(draw(), expected);
        batch.visible = false;
        return [asSprite, asBatch];
      });
    }, renderer);
    expect(differences).toEqual([0, 0, 0, 0]);
  });
}

test('tiles animate, parallax follows the camera, and layers and classes can be left out', async ({
  page,
}) => {
  await serveMap(page, orthogonal.replace('name="flips"', 'name="flips" parallaxx="0.5"'));
  const colors = await page.evaluate(async () => {
    const options = { only: ['flips', 'things'], except: ['Sign'] };
    const { stage, colorAt } = await kit.showMap(
      'maps/orthogonal.tmx',
      { width: 320, height: 144 },
      options,
    );
    // With the camera at 160, the layer is 80 to the right.
    const seen = [
      colorAt(79, 32),
      colorAt(80, 32),
      colorAt(80, 32, 0.6),
      colorAt(80, 32, 0.5),
      colorAt(270, 140),
    ];
    stage.camera.x += 100;
    return [...seen, colorAt(29, 32), colorAt(30, 32)];
  });
  expect(colors).toEqual([BLACK, BLUE, RED, BLUE, BLACK, BLACK, BLUE]);
});

test('a smooth map has no seams at an odd scale, and frees what leaves the view', async ({
  page,
}) => {
  const filled = Array(180).fill(6).join();
  await serveMap(page, orthogonal.replace(/(name="hidden".*?csv">)[^<]*/s, `$1${filled}`));
  const { darkest, kept } = await page.evaluate(async () => {
    const settings = { width: 300, height: 100, scale: 1.37, pixelArt: false };
    const { stage, draw, renderer } = await kit.showMap('maps/orthogonal.tmx', settings, {
      only: ['hidden'],
    });
    stage.camera.x += 3.3;
    const row = draw().slice(0, 4 * renderer.canvas.width);
    stage.camera.x = 5000;
    draw();
    const { children } = stage.layers.main.getChildByLabel('hidden', true);
    return { darkest: Math.min(...row.filter((_, i) => i % 4 === 1)), kept: children.length };
  });
  expect(darkest).toBeGreaterThanOrEqual(158);
  expect(kept).toBe(0);
});

test('a text object is set in its box', async ({ page }) => {
  const text = '<text pixelsize="20" color="#00ff00" wrap="1" halign="right">HH HH</text>';
  await serveMap(
    page,
    orthogonal.replace('<object id="4"', `<object width="50" height="60">${text}</object>$&`),
  );
  const inked = await page.evaluate(async () => {
    const { draw } = await kit.showMap(
      'maps/orthogonal.tmx',
      { width: 60, height: 60 },
      { only: ['things'] },
    );
    const at = [...draw().entries()]
      .filter(([i, value]) => i % 4 === 1 && value > 200)
      .map(([i]) => i >> 2);
    const xs = at.map((i) => i % 60);
    return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.max(...at) / 60 };
  });
  expect(inked.left).toBeGreaterThan(12);
  expect(inked.right).toBeLessThan(50);
  expect(inked.bottom).toBeGreaterThan(30);
});

test('an Aseprite tag plays, WebP and a font load, and progress is told', async ({ page }) => {
  const font =
    'apps/asteroids/node_modules/@fontsource/oxanium/files/oxanium-latin-700-normal.woff2';
  await page.route('**/face.woff2', (route) => route.fulfill({ path: join(repository, font) }));
  const result = await page.evaluate(async () => {
    const textures = {
      hero: kit.aseprite({ data: 'sheets/hero.json', tags: ['run'] }),
      green: kit.image('sheets/green.webp'),
      font: kit.webFont('face.woff2', { family: 'Test Face', weight: 700 }),
    };
    const { stage, renderer, colorAt, progress } = await kit.show({
      width: 32,
      height: 16,
      textures,
    });
    const hero = stage.layers.main.addChild(new kit.ClipSprite({ x: 8, y: 8 }));
    stage.layers.main.addChild(new kit.Sprite({ texture: stage.textures.green, x: 24, y: 8 }));
    const played = [0, 0.15, 0.2, 0.1, 0.1, 0.3].map((dt) => {
      hero.play(stage.textures.hero.clips.run, dt);
      return colorAt(0, 0);
    });
    const webp = colorAt(16, 0);
    const fonts = [...document.fonts].map(
      ({ weight, status }) => `${stage.textures.font} ${weight} ${status}`,
    );
    renderer.destroy();
    return { played, webp, fonts, fontsLeft: document.fonts.size, progress };
  });
  expect(result).toEqual({
    played: [RED, GREEN, GREEN, BLUE, GREEN, RED],
    webp: GREEN,
    fonts: ['Test Face 700 loaded'],
    fontsLeft: 0,
    progress: [1 / 3, 2 / 3, 1],
  });
});

test('an LDtk project shows its whole world, or the level that is picked', async ({ page }) => {
  const colors = await page.evaluate(async (files) => {
    const project = kit.defineLdtkProject('maps/keep.ldtk', files);
    let level = project();
    const { colorAt } = await kit.show({
      ...{ width: 64, height: 48 },
      textures: { map: kit.tiledMap(project, () => 'maps/parts/letters.png') },
      setup: (stage) =>
        kit.addTiledMap(stage, { layer: 'main', map: stage.textures.map, level: () => level }),
    });
    const inWorld = [colorAt(8, 8), colorAt(8, 24)];
    level = project().level('Cellar');
    return [inWorld, [colorAt(8, 8), colorAt(8, 24)]];
  }, filesOf());
  const [stone, background] = ['128,128,128', '16,32,48'];
  expect(colors).toEqual([
    [BLACK, stone],
    [stone, background],
  ]);
});

const withMap = () =>
  kit.mountWith({
    texture: kit.tiledMap(() => kit.loadTiledMap('maps/orthogonal.tmx', kit.fetchText)),
  });

const USERS = [
  ['maps/parts/letters.tsx', withMap],
  ['maps/parts/letters.png', withMap],
  ['sheets/green.webp', () => kit.mountWith({ texture: kit.image('sheets/green.webp') })],
  ['sheets/pack.png', () => kit.mountWith({ texture: kit.atlas({ data: 'sheets/pack.json' }) })],
  [
    'sheets/hero.json',
    () => kit.mountWith({ texture: kit.aseprite({ data: 'sheets/hero.json' }) }),
  ],
  ['face.woff2', () => kit.mountWith({ texture: kit.webFont('face.woff2', { family: 'Face' }) })],
  ['door.ogg', () => kit.mountWith({ effect: kit.soundFile('door.ogg') })],
  ['cave.tmx', () => kit.mountWith({ setup: kit.defineTiledMap('cave.tmx', {}) })],
];

test('a missing tileset, image, sheet, font, sound or map is named on screen', async ({
  page,
  errors,
}) => {
  for (const [file, start] of USERS) {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    const mounted = await page.evaluateHandle(start);
    await expect(page.getByText(file).first()).toBeVisible();
    await mounted.evaluate(({ unmount }) => unmount());
    await page.unroute(`**/${file}`);
    for (const error of errors.splice(0)) expect(error).toMatch(new RegExp(`404|${file}`));
  }
});

test('a map of an unknown orientation is refused by name, on screen', async ({ page, errors }) => {
  await serveMap(page, orthogonal.replace('"orthogonal"', '"oblique"'));
  await page.evaluateHandle(withMap);
  await waitForScreen(page, 'error');
  await expect(page.getByRole('alert')).toContainText(
    'maps/orthogonal.tmx: its orientation is "oblique"',
  );
  expect(errors.splice(0)).toHaveLength(1);
});
