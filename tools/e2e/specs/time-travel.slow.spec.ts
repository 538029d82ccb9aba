import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { audit, drop, press, tickOf } from '../fixtures/shell/steps.js';
import {
  advance,
  centreOf,
  expect,
  repository,
  status,
  test,
  usePage,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/shell', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" },
});
test.use({ viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });

async function open(page, flags = '&play') {
  await page.goto(`${site.url}?debug&renderer=canvas${flags}`);
  await waitForScreen(page, flags ? 'playing' : 'title');
}

const replayOf = (page) => page.evaluate(() => window.playhead.sim.replay());
const bestOf = (page) => page.evaluate(() => window.readBestScore('collector'));
const waitForTick = (page, tick) =>
  page.waitForFunction((at) => window.playhead.sim.tick === at, tick);

/** Opens the inspector on a run that has walked right, over a coin, for one second. */
async function inspect(page) {
  await open(page);
  await page.keyboard.press('Backquote');
  await press(page, 'Go to start');
  const end = await page.evaluate(() => {
    const inspector = document.querySelector('.playhead-frame').lastChild.shadowRoot;
    inspector.querySelector('[aria-label="Take over"]').click();
    window.playhead.advance(60, { move: 1 });
    inspector.querySelector('[aria-label="Pause"]').click();
    return window.playhead.sim.tick;
  });
  expect(end).toBe(60);
}

test('a run played by key events is saved, verifies in Node, and opens from the title', async ({
  page,
}) => {
  await open(page);
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Space');
  await waitTicks(page, 65);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('KeyN');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save Replay')]);
  const path = await download.path();
  const command = ['tools/cli/bin.js', 'verify', 'tools/e2e/fixtures/shell/game.js', path];
  const verified = spawnSync(process.execPath, command, { cwd: repository, encoding: 'utf8' });
  expect(verified.status, verified.stderr).toBe(0);

  const file = JSON.parse(readFileSync(path, 'utf8'));
  const resaved = `\ufeff${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}`;
  await press(page, 'Main Menu');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Open Replay'),
  ]);
  await chooser.setFiles({
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(resaved),
  });
  await waitForScreen(page, 'replay');
  await waitForTick(page, file.ticks);
  expect(await status(page)).toEqual({ ...file.status, score: 11 });
});

test('the last run is watched, shared as a link, scrubbed, and taken over for no record', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page);
  await advance(page, 3000, {});
  await advance(page, 100, { lose: true });
  await press(page, 'Watch Replay');
  await press(page, 'Speed 1×');
  await expect(page.getByRole('button', { name: 'Speed 2×' })).toBeVisible();
  expect(await audit(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await press(page, 'Share Link');
  await press(page, 'Copy Link');
  await expect(page.getByText('The link is copied.')).toBeVisible();
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  link.search = '?renderer=canvas&debug';

  await page.goto(link.href);
  await press(page.getByRole('dialog'), 'Pause');
  await page.getByLabel('Position').fill('2000');
  await waitForTick(page, 2000);
  await page.getByLabel('Position').press('ArrowLeft');
  await waitForTick(page, 1880);
  // A scrubber that is let go after the take-over must not pause the game again.
  await page.getByLabel('Position').dispatchEvent('pointerdown');
  await press(page, 'Take Over');
  await page.locator('body').dispatchEvent('pointerup');
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyN');
  await expect(page.getByText('This run sets no record.')).toBeVisible();
  expect([(await status(page)).score, await bestOf(page)]).toEqual([1, 0]);
});

test('a bad replay gets a message in plain text, and the run in progress is untouched', async ({
  page,
}) => {
  await open(page);
  await advance(page, 100, { move: 1 });
  await page.keyboard.press('Escape');
  const text = await replayOf(page);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const lastNote = page.locator('.playhead-note').last();
  for (const [content, message] of [
    [text.slice(0, 80), 'cut short'],
    [changed({ seed: 'x' }), 'malformed'],
    [changed({ format: 99 }), 'newer format'],
    [changed({ game: '<img src=x>' }), 'another game: "<img src=x>"'],
    [33 * 2 ** 20, 'the limit is 32 MB'],
  ]) {
    await drop(page, content);
    await expect(lastNote).toContainText(message);
  }
  await page.evaluate(() => location.assign('#replay=eJw'));
  await expect(lastNote).toContainText('link is cut short');
  expect(await replayOf(page)).toBe(text);

  await drop(page, changed({ hashes: JSON.parse(text).hashes.map(() => 'other') }));
  await expect(lastNote).toContainText(
    'left its recorded course by 0:01 (tick 60). As recorded: Unfinished, score 10',
  );
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'paused');
  expect(await replayOf(page)).toBe(text);
});

test('the inspector is fetched only on backquote, and a look through it costs no record', async ({
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const isFetched = async () => (await Promise.all(scripts)).join().includes('What changed');
  await open(page);
  await advance(page, 40, { move: 1 });
  expect(await isFetched()).toBe(false);
  await page.keyboard.press('Backquote');
  await expect.poll(isFetched).toBe(true);
  await press(page, 'Systems');
  await expect(page.locator('.timing', { hasText: 'collectCoins' })).toContainText('µs');
  expect(await audit(page)).toEqual([]);
  await page.keyboard.press('Backquote');
  await advance(page, 100, { lose: true });
  expect(await bestOf(page)).toBe(10);
});

test('the inspector steps, scrubs, picks an entity, and names what changed a field', async ({
  page,
}) => {
  await inspect(page);
  await page.keyboard.press('Comma');
  await press(page, 'Step back');
  await press(page, 'Step forward');
  expect(await tickOf(page)).toBe(59);
  await press(page, 'Previous Scored');
  const scored = await tickOf(page);
  await press(page, 'Tick');
  await expect(page.locator('.row:visible', { hasText: 'points' })).toContainText('10');

  await page.getByLabel('Timeline', { exact: true }).fill('0');
  await waitForTick(page, 0);
  const overlay = page.locator('.playhead-field canvas').last();
  const inked = await overlay.evaluate((canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(canvas.width / 2 + 8, canvas.height / 2, 1, 1);
    return data[3] > 0;
  });
  expect(inked).toBe(true);
  const { x, y } = await centreOf(overlay);
  await page.mouse.click(x, y);
  await expect(page.locator('aside option:checked')).toContainText('Hero');
  await press(page, 'Go to end');
  await press(page, 'What changed Velocity.x?');
  await expect(page.getByText('Velocity.x changed on tick 1')).toContainText(
    'by steer (control): 0 → 120',
  );
  expect(await tickOf(page)).toBe(1);

  await press(page, 'Go to end');
  await press(page, 'State');
  await press(page, 'What changed Score.points?');
  await expect(page.getByText(`Score.points changed on tick ${scored}`)).toContainText(
    'by collectCoins (react)',
  );
  await page.keyboard.press('Backquote');
  await advance(page, 100, { lose: true });
  expect(await bestOf(page)).toBeUndefined();
});

test('a loop repeats the same inputs under a changed value', async ({ page }) => {
  await inspect(page);
  await press(page, 'Tuning');
  await press(page, 'Loop');
  await page.getByLabel('player.speed', { exact: true }).fill('60');
  await page.keyboard.press('Enter');
  await expect(page.getByText('player.speed: 60')).toBeVisible();
  await advance(page, 130);
  await press(page, 'Loop');
  await waitForTick(page, 60);
  expect((await status(page)).x).toBeCloseTo(60);
});

test('a replay that ends in a crash opens in the inspector, on the tick before', async ({
  page,
  errors,
}) => {
  await open(page);
  const text = await page.evaluate(() => {
    const { sim } = window.playhead;
    try {
      for (;;) sim.step({ move: 1, crash: sim.tick >= 299 });
    } catch {
      const replay = sim.replay();
      document.querySelector('[aria-label=Pause]').click();
      return replay;
    }
  });
  await open(page, '');
  await drop(page, text);
  await waitForScreen(page, 'replay');
  await page.getByLabel('Position').fill('300');
  await waitForScreen(page, 'error');
  expect(errors.splice(0)).toHaveLength(1);
  await page.keyboard.press('Backquote');
  await expect(page.locator('.fault')).toContainText('obey failed on tick 300');
  expect(await tickOf(page)).toBe(299);
  await press(page, 'Step back');
  expect(await tickOf(page)).toBe(298);
});

test('a crash that the fuzzer has shrunk opens in the inspector', async ({ page, errors }) => {
  const out = test.info().outputPath('fuzz');
  const game = 'tools/e2e/fixtures/shell/game.js';
  const command = ['tools/cli/bin.js', 'fuzz', game, '--seeds', '5', '--out', out];
  expect(spawnSync(process.execPath, command, { cwd: repository }).status).toBe(1);
  const text = readFileSync(`${out}/${readdirSync(out)[0]}`, 'utf8');
  await open(page, '');
  await drop(page, text);
  await waitForScreen(page, 'error');
  expect(errors.splice(0)).toHaveLength(1);
  await page.keyboard.press('Backquote');
  await expect(page.locator('.fault')).toContainText('obey failed on tick 1');
  expect(await tickOf(page)).toBe(0);
});
