import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  advance,
  expect,
  loseRun,
  restBetweenFrames,
  serveFolder,
  test,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';
import { builtSite, games, seriousFaults, waitUntilKept } from '../harness/site.js';

const FLAGS = '?debug&seed=1&renderer=canvas';

test.beforeEach(({ page }) => restBetweenFrames(page));

function press(page, name) {
  return page.getByRole('button', { name, exact: true }).press('Enter');
}

/** A key brings in the sound code; then the page's own loop runs, and the bot after it. */
async function play(page) {
  await waitForScreen(page, 'playing');
  await page.keyboard.press('ArrowRight');
  await waitTicks(page, 10);
  await advance(page, 90, 'bot');
  expect(await page.evaluate(() => window.playhead.sim.tick)).toBeGreaterThanOrEqual(100);
}

function watchRequests(context) {
  const urls = [];
  context.on('request', (request) => urls.push(request.url()));
  return () => urls.filter((url) => !/^(data|blob):/.test(url));
}

for (const { id, title } of games) {
  const file = `${builtSite}/offline/${id}.html`;

  test(`${id} plays from a sub-path, and offline after that visit`, async ({ page, context }) => {
    const requests = watchRequests(context);
    const server = await serveFolder(builtSite);
    try {
      await page.goto(`${server.url}${id}/${FLAGS}&play`);
      await expect(page).toHaveTitle(title);
      await play(page);
      await waitUntilKept(page, ['./', '../']);
      const session = await context.newCDPSession(page);
      expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
      await session.send('Network.clearBrowserCache');
    } finally {
      await server.close();
    }

    await page.goto(`${server.url}${id}/${FLAGS}`);
    await press(page, 'Play');
    await play(page);
    await page.keyboard.press('Escape');
    await press(page, 'Main Menu');
    await press(page, 'Quit');
    await expect(page.getByRole('link', { name: `Play ${title}` })).toBeVisible();
    expect(requests().filter((url) => !url.startsWith(server.url))).toEqual([]);
  });

  test(`${id} plays from a file, and axe finds no serious fault on its screens`, async ({
    page,
    context,
  }) => {
    const requests = watchRequests(context);
    const audit = async (screen) => expect.soft(await seriousFaults(page), screen).toEqual([]);
    const url = `${pathToFileURL(file)}${FLAGS}&play`;
    await page.goto(url);
    await play(page);
    // Drawing would only slow the audits down.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    await audit('playing');
    await page.keyboard.press('Escape');
    await audit('pause');
    await press(page, 'Resume');

    await loseRun(page);
    await waitForScreen(page, 'over');
    await audit('ending');
    await press(page, 'Main Menu');
    await audit('title');

    async function auditBehind(...names) {
      for (const name of names) {
        if ((await page.getByRole('button', { name, exact: true }).count()) === 0) continue;
        await press(page, name);
        await audit(name);
        if (name === 'Options') await auditBehind('How to Play', 'Change Keys', 'Credits');
        await page.keyboard.press('Escape');
      }
    }
    await auditBehind('Level Select', 'Options');
    await press(page, 'Quit');
    await waitForScreen(page, 'goodbye');
    await audit('goodbye');
    expect(requests()).toEqual([url]);
  });

  test(`${id}'s single file is within 350 kB gzipped, licences included`, () => {
    const html = readFileSync(file, 'utf8');
    expect(gzipSync(html).length).toBeLessThanOrEqual(350_000);
    for (const notice of ['Mozilla Public License', 'SIL OPEN FONT LICENSE', 'pixi.js']) {
      expect(html.includes(notice), notice).toBe(true);
    }
  });
}

test("Bacteria's file goes straight into play with a hint, and its menus are behind Pause", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL(`${builtSite}/offline/bacteria.html`)}`);
  await waitForScreen(page, 'playing');
  await expect(page.getByText('before it bursts').first()).toBeVisible();
  await press(page, 'Pause');
  await expect(page.getByRole('button', { name: 'Main Menu' })).toBeVisible();
});
