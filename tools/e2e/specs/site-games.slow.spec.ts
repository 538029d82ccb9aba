import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  advance,
  choose,
  enterRun,
  expect,
  loseRun,
  menuButton,
  PAGES,
  playToResult,
  restBetweenFrames,
  serveFolder,
  stopFrames,
  test,
  turnMusicDown,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';
import { builtSite, games, seriousFaults, waitUntilKept } from '../harness/site.js';

const FLAGS = '?debug&seed=1&renderer=canvas';
/** The game that has every screen. What the shell does alike for all is tested on this one. */
const FULLEST = 'slingshot';

const fileOf = (id) => `${builtSite}/offline/${id}.html`;

/** A key brings in the sound code, and then the bot plays. */
async function play(page) {
  await waitForScreen(page, 'playing');
  await page.keyboard.press('ArrowRight');
  await advance(page, 100, 'bot');
  expect(await page.evaluate(() => window.playhead.sim.tick)).toBeGreaterThanOrEqual(100);
}

function watchRequests(context) {
  const urls = [];
  context.on('request', (request) => urls.push(request.url()));
  return () => urls.filter((url) => !/^(data|blob):/.test(url));
}

async function audit(page, screen) {
  expect.soft(await seriousFaults(page), screen).toEqual([]);
}

async function auditOtherScreens(page) {
  for (const path of Object.values(PAGES)) {
    await choose(page, path);
    await audit(page, path.at(-1));
    for (const _ of path) await page.keyboard.press('Escape');
  }
  await enterRun(page, 'Play');
  await page.keyboard.press('Escape');
  await audit(page, 'pause');
  await choose(page, ['Main Menu', 'Quit']);
  await waitForScreen(page, 'goodbye');
  await audit(page, 'goodbye');
}

for (const { id, title } of games) {
  test(`${id} opens from a sub-path, and plays offline after that visit`, async ({
    page,
    context,
    errors,
  }) => {
    await stopFrames(page);
    if (id !== FULLEST) await turnMusicDown(page, id);
    const requests = watchRequests(context);
    const server = await serveFolder(builtSite);
    try {
      await page.goto(`${server.url}${id}/${FLAGS}`);
      await expect(page).toHaveTitle(title);
      await waitForScreen(page, 'title');
      await waitUntilKept(page, ['./', '../']);
      const session = await context.newCDPSession(page);
      expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
      await session.send('Network.clearBrowserCache');
    } finally {
      await server.close();
    }

    await page.reload();
    await enterRun(page, 'Play');
    await play(page);
    await page.keyboard.press('Escape');
    // The gallery's film isn't stored, and Chromium would log that it can't be fetched.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await choose(page, ['Main Menu', 'Quit']);
    await expect(page.getByRole('link', { name: `Play ${title}` })).toBeVisible();
    expect(requests().filter((url) => !url.startsWith(server.url))).toEqual([]);

    // The gallery tries to store the other games, and with no server Chromium logs that it can't.
    await page.close();
    expect(errors.splice(0).filter((error) => !/when fetching the script/.test(error))).toEqual([]);
  });

  // These three screens hold a game's own words and pictures, in its own colours.
  test(`${id} plays from a file, and axe passes its HUD, ending and title`, async ({
    page,
    context,
  }) => {
    await restBetweenFrames(page);
    const requests = watchRequests(context);
    const url = `${pathToFileURL(fileOf(id))}${FLAGS}&play`;
    await page.goto(url);
    await waitForScreen(page, 'playing');
    await waitTicks(page, 5);
    // Drawing would only slow the rest down.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    await play(page);
    await audit(page, 'playing');
    await loseRun(page);
    await playToResult(page);
    await audit(page, 'ending');
    await choose(page, 'Main Menu');
    await audit(page, 'title');
    if (id === FULLEST) await auditOtherScreens(page);
    expect(requests()).toEqual([url]);
  });
}

test('each single file is within 400 kB gzipped, licences included', () => {
  expect(games.map(({ id }) => id)).toContain(FULLEST);
  for (const { id } of games) {
    const html = readFileSync(fileOf(id), 'utf8');
    expect.soft(gzipSync(html).length, id).toBeLessThanOrEqual(400_000);
    for (const notice of ['Mozilla Public License', 'SIL OPEN FONT LICENSE', 'pixi.js']) {
      expect.soft(html.includes(notice), `${id}: ${notice}`).toBe(true);
    }
  }
});

test("Bacteria's file goes straight into play with a hint, and its menus are behind Pause", async ({
  page,
}) => {
  await restBetweenFrames(page);
  await page.goto(`${pathToFileURL(fileOf('bacteria'))}`);
  await waitForScreen(page, 'playing');
  await expect(page.getByText('before it bursts').first()).toBeVisible();
  await choose(page, 'Pause');
  await expect(menuButton(page, 'Main Menu')).toBeVisible();
});
