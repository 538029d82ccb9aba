import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeWorker } from '../../../apps/site/src/install/offline';
import {
  advance,
  expect,
  gamepad,
  serveFolder,
  status,
  stopFrames,
  test,
  useBuilt,
  waitForScreen,
} from '../harness/index.js';
import { builtSite, games, seriousFaults, waitUntilKept } from '../harness/site.js';

test.describe('the gallery', () => {
  const server = useBuilt(builtSite);

  test('it shows every game, loads no game code, fits a phone, and satisfies axe', async ({
    page,
    context,
  }) => {
    const urls = [];
    // Service workers store the games in the background, which the page doesn't wait for.
    context.on('request', (request) => request.serviceWorker() || urls.push(request.url()));
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(server.url);
    await waitUntilKept(page);

    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      games.map(({ title }) => title),
    );
    expect(
      await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)),
    ).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const ownFile = /^((assets|films)\/.*|install\.js|sw\.js|licences\.txt|)$/;
    expect(urls.filter((url) => !ownFile.test(url.replace(server.url, '')))).toEqual([]);
    const scripts = urls.filter((url) => /assets\/.*\.js$/.test(url));
    const bodies = await Promise.all(
      scripts.map(async (url) => (await page.request.get(url)).body()),
    );
    expect(bodies.length).toBeGreaterThan(0);
    expect(Buffer.concat(bodies).length).toBeLessThan(15_000);
    for (const folder of ['', 'manual/', 'stress/']) {
      const notices = await page.request.get(`${server.url}${folder}licences.txt`);
      expect(await notices.text(), folder).toContain('@fontsource/outfit');
    }
    expect(await seriousFaults(page)).toEqual([]);
  });

  test('it leads with a film that can be paused, and that waits where motion is unwanted', async ({
    page,
  }) => {
    const film = page.locator('video');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(server.url);
    await expect(film).toBeInViewport();
    // Some builds of Chromium have no H.264.
    test.skip(
      !(await film.evaluate((video) => video.canPlayType('video/mp4; codecs="avc1.64001f"'))),
    );
    await expect.poll(() => film.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Pause the film', pressed: false }).click();
    await expect(film).toHaveJSProperty('paused', true);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.reload();
    await expect(page.getByRole('button', { pressed: true })).toBeVisible();
    await expect(film).toHaveJSProperty('readyState', 0);
  });

  test("a card's controls follow the device, and a gamepad chooses a game", async ({ page }) => {
    const [about] = games;
    const shown = page.locator('.card').first().locator('.controls > :visible');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(server.url);
    await expect(shown).toHaveText([about.controls]);
    await page.locator('h1').dispatchEvent('pointerdown', { pointerType: 'touch' });
    await expect(shown).toHaveText([about.touch]);
    const pad = await gamepad(page);
    await page.evaluate(() =>
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: { index: 0 } })),
    );
    await expect(shown).toHaveText([about.gamepad]);
    await pad.tap(15);
    await pad.tap(15);
    await expect(page.getByRole('link', { name: `Play ${about.title}` })).toBeFocused();
    await Promise.all([page.waitForRequest(`**/${about.id}/`), pad.set({ 0: 1 })]);
  });

  test("its one door leads to the programmers' page, and that to the manual", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(server.url);
    await page.locator('header').getByRole('link').click();
    await expect(page).toHaveTitle('Playhead for programmers');
    await page.waitForLoadState();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await seriousFaults(page)).toEqual([]);
    for (const link of await page.locator('a').evaluateAll((all) => all.map(({ href }) => href)))
      expect((await page.request.head(link)).status(), link).toBe(200);
  });

  test('the keyboard alone downloads a game and opens it', async ({ page }) => {
    const [{ id, title }] = games;
    await stopFrames(page);
    await page.goto(server.url);
    await page.getByRole('link', { name: `Play ${title}` }).focus();
    await page.keyboard.press('Tab');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.keyboard.press('Enter'),
    ]);
    expect(download.suggestedFilename()).toBe(`${id}.html`);
    expect(
      readFileSync(await download.path()).equals(readFileSync(`${builtSite}/offline/${id}.html`)),
    ).toBe(true);
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'title');
  });

  test('it speaks Spanish when asked, and passes that on to a game', async ({ page }) => {
    const [{ title, es }] = games;
    await stopFrames(page);
    await page.goto(`${server.url}?lang=es`);
    await expect(page.getByText(es.controls)).toBeVisible();
    await expect(page.getByText('traducción automática')).toBeVisible();
    await page.getByRole('link', { name: `Jugar a ${title}` }).click();
    await expect(page.getByRole('button', { name: 'Opciones' })).toBeVisible();
  });

  test("it shows the visitor's best score", async ({ page }) => {
    await stopFrames(page);
    await page.goto(`${server.url}bacteria/?debug&play&seed=1&renderer=canvas`);
    await waitForScreen(page, 'playing');
    await advance(page, 2000, 'bot');
    const { score } = await status(page);
    await page.goto(server.url);
    await expect(page.locator('.best:visible')).toHaveText([`Your best: ${score}`]);
  });
});

test('one visit to the gallery is enough to play a game offline', async ({ page }) => {
  // The film isn't stored, and Chromium would log that it can't be fetched.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const server = await serveFolder(builtSite);
  try {
    await page.goto(server.url);
    await waitUntilKept(page, ['./', ...games.map(({ id }) => `${id}/`)]);
  } finally {
    await server.close();
  }
  await page.reload();
  await page.getByRole('link', { name: 'Play Bacteria' }).click();
  await waitForScreen(page, 'title');
});

test('a new deployment reaches the next visit, and leaves a game in progress its files', async ({
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('game');
  async function deploy(release) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(`${folder}/assets`, { recursive: true });
    writeFileSync(`${folder}/assets/late-${release}.js`, `export default ${release};`);
    writeFileSync(`${folder}/level.json`, `${release}`);
    writeFileSync(
      `${folder}/index.html`,
      `<title>${release}</title><link rel="icon" href="data:,"><script src="install.js"></script>
      <script>loadLate = async () => (await import('./assets/late-${release}.js')).default</script>`,
    );
    await writeWorker(folder);
  }
  const loadLate = (tab) => tab.evaluate(() => window.loadLate());
  const loadLevel = (tab) => tab.evaluate(async () => (await fetch('level.json')).json());
  const keptReleases = (tab) => tab.evaluate(async () => (await caches.keys()).length);

  await deploy(1);
  const server = await serveFolder(folder);
  const returning = await context.newPage();
  try {
    await page.goto(server.url);
    await waitUntilKept(page);
    await deploy(2);
    await returning.goto(server.url);
    await expect(returning).toHaveTitle('2');
    expect([await loadLevel(page), await loadLevel(returning)]).toEqual([1, 2]);
    await expect
      .poll(() =>
        returning.evaluate(async () => {
          const registration = await navigator.serviceWorker.ready;
          // A browser checks by itself, but only some seconds after the page has loaded.
          await registration.update();
          return registration.waiting !== null;
        }),
      )
      .toBe(true);
  } finally {
    await server.close();
  }
  expect(await loadLate(page)).toBe(1);
  expect(await loadLate(returning)).toBe(2);
  expect([await loadLevel(page), await loadLevel(returning)]).toEqual([1, 2]);

  // Once no tab runs the old release, the new one takes over and the old one's files go.
  await page.close();
  await expect(async () => {
    await returning.goto('about:blank');
    await returning.waitForTimeout(100);
    await returning.goto(server.url);
    expect(await returning.title()).toBe('2');
  }).toPass();
  expect(await keptReleases(returning)).toBe(1);
});
