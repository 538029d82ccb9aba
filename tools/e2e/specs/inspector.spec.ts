import { audit, drop, press, tickOf } from '../fixtures/shell/steps.js';
import {
  advance,
  centreOf,
  expect,
  status,
  test,
  usePage,
  waitForScreen,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/shell', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" },
});
test.use({
  viewport: { width: 900, height: 600 },
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('a finished run is graphed, retuned, taken over and compared, and can be had back', async ({
  page,
}) => {
  const replay = () => page.evaluate(() => window.playhead.sim.replay());
  const timeline = page.getByLabel('Timeline', { exact: true });
  await page.goto(`${site.url}?debug&renderer=canvas&play`);
  await waitForScreen(page, 'playing');
  await advance(page, 100, { move: 1 });
  await advance(page, 100, { lose: true });
  await waitForScreen(page, 'over');
  await page.keyboard.press('Backquote');
  await press(page, 'Go to end');
  const [original, end] = [await replay(), await tickOf(page)];

  await test.step('fields are filtered and graphed, a pane resizes, and the timeline zooms', async () => {
    await press(page, 'State');
    await page.locator('[aria-label="Filter fields"]:visible').fill('score.points');
    await expect(page.locator('.row:visible')).toHaveCount(1);
    await press(page, 'Graph Score.points');
    await expect(page.locator('.lane.graph b')).toHaveText('10');
    const { x, y } = await centreOf(page.locator('.splitter.left'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 40, y);
    await page.mouse.up();
    await expect(page.locator('aside')).toHaveCSS('width', '418px');
    await timeline.hover();
    await page.mouse.wheel(0, -200);
    await expect(timeline).not.toHaveAttribute('min', '0');
    await press(page, 'Show all of the run');
  });

  await test.step('a retuning makes a branch, says when it applies, and is copied', async () => {
    await timeline.fill(String(end - 10));
    await press(page, 'Tuning');
    await page.getByLabel('coin.places.1', { exact: true }).fill('-50');
    await page.keyboard.press('Enter');
    await expect(page.locator('.effect')).toContainText('how a run starts');
    await expect(page.locator('.branches')).toContainText('No longer the original run');
    await press(page, 'Copy as code');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain('places: [60, -50]');
  });

  await test.step('after Take over the keys reach the game', async () => {
    const { x } = await status(page);
    await press(page, 'Take over');
    await page.keyboard.down('ArrowLeft');
    await page.waitForFunction((from) => window.playhead.sim.status().x < from, x);
    await page.keyboard.up('ArrowLeft');
    await press(page, 'Compare');
    await press(page.locator('aside'), 'Original');
    await expect(page.locator('.verdict')).toHaveText(`They first differ on tick ${end - 9}`);
    await expect(page.locator('.versus b').first()).toHaveText('input.move');
    expect(await audit(page)).toEqual([]);
  });

  await press(page.locator('footer'), 'Original');
  await page.keyboard.press('Backquote');
  await waitForScreen(page, 'over');
  await page.keyboard.press('Backquote');
  await expect(page.locator('aside')).toHaveCSS('width', '418px');
  expect(await replay()).toBe(original);

  await test.step('a replay that diverges is compared with its trace', async () => {
    const file = JSON.parse(original);
    const trace = [{ tick: 5, hashes: [['input', 'other']] }];
    await drop(page, JSON.stringify({ ...file, hashes: file.hashes.map(() => 'other'), trace }));
    await press(page, 'Find the first difference');
    await expect(page.locator('.verdict')).toHaveText('They differ by tick 5');
  });
});
