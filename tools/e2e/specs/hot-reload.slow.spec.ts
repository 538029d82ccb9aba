import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createServer, type ViteDevServer } from 'vite';
import { press, tickOf } from '../fixtures/shell/steps.js';
import {
  advance,
  expect,
  repository,
  status,
  test,
  waitForScreen,
  waitTicks,
} from '../harness/index.js';

/** Where the dev server has the copy of core that the page uses. */
const CORE = `/@fs${pathToFileURL(join(repository, 'packages/core/src/index.ts')).pathname}`;

let folder = '';
let server: ViteDevServer;

test.beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'playhead-')));
  cpSync(join(repository, 'tools/e2e/fixtures/shell'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(
    join(repository, 'node_modules/pixi.js'),
    join(folder, 'node_modules/pixi.js'),
    'junction',
  );
  server = await createServer({
    configFile: join(repository, 'tools/config/vite.js'),
    root: folder,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, watch: { ignored: [`${repository}**`] } },
  });
  await server.listen();
});

test.afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

function edit(name, from, to) {
  const path = join(folder, name);
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
}

test('saved code takes over the run from the same tick, through errors too', async ({
  page,
  errors,
}) => {
  await page.goto(`${server.resolvedUrls.local[0]}?debug&play&renderer=canvas`);
  await waitForScreen(page, 'playing');
  await advance(page, 60, { move: 1, jump: true });
  await page.keyboard.press('Escape');
  const [tick, before] = [await tickOf(page), await status(page)];
  const until = (condition) => page.waitForFunction(condition);

  await test.step('tuning, and a new field with its default', async () => {
    edit('tuning.js', 'speed: 120', 'speed: 60');
    await until(() => window.playhead?.sim.tuning.player.speed === 60);
    edit('game.js', 'jumps: i32()', 'fuel: i32(7), jumps: i32()');
    await until(() => window.playhead?.sim.status().fuel === 7);
    await waitForScreen(page, 'paused');
    expect([await tickOf(page), await status(page)]).toEqual([tick, { ...before, fuel: 7 }]);
    await press(page, 'Resume');
    await advance(page, 60, { move: 1 });
    expect((await status(page)).x).toBeCloseTo(before.x + 60);
  });

  await test.step('the reloaded run has a replay that holds in the new code', async () => {
    const verdict = await page.evaluate(async (core) => {
      const { verifyReplay } = await import(core);
      const { sim } = window.playhead;
      return verifyReplay(sim.game, sim.replay());
    }, CORE);
    expect(verdict).toMatchObject({ ok: true, status: { fuel: 7 } });
    expect(verdict.checkedHashes).toBeGreaterThan(0);
  });

  await test.step('code that does not parse, does not load, or throws in a system', async () => {
    edit('game.js', 'function obey(world) {', 'function obey(world) {{');
    await expect(page.locator('vite-error-overlay')).toBeAttached();
    edit('game.js', 'function obey(world) {{', 'early(); function obey(world) {');
    await expect(page.getByRole('alert')).toContainText('early is not defined');
    edit('game.js', 'early(); function obey(world) {', 'function obey(world) { late();');
    await expect(page.getByRole('alert')).toContainText(
      /obey failed on tick \d+: late is not defined/,
    );
    edit('game.js', 'late();', '');
    await waitForScreen(page, 'playing');
    await waitTicks(page, 2);
    expect(await status(page)).toMatchObject({ score: 11, x: expect.closeTo(before.x + 60) });
    expect(errors.splice(0).join()).toContain('late is not defined');
  });

  await test.step("a system's name asks the dev server to open its line", async () => {
    await page.route('**/__open-in-editor*', (route) => route.fulfill());
    await page.keyboard.press('Backquote');
    await press(page, 'Systems');
    const asked = page.waitForRequest('**/__open-in-editor*');
    await press(page, 'Open the source of steer');
    const lines = readFileSync(join(folder, 'game.js'), 'utf8').split('\n');
    const place = `game.js:${lines.indexOf('function steer(world) {') + 1}`;
    expect(decodeURIComponent((await asked).url())).toContain(`/${place}`);
    await expect(page.getByText(`Sent to your editor: ${place}`)).toBeVisible();
  });

  await test.step('the inspector and its loop stay, and the run sets no record', async () => {
    await press(page, 'Tuning');
    await advance(page, 200, { move: -1 });
    const [end, { x }] = [await tickOf(page), await status(page)];
    await press(page, 'Loop');
    edit('tuning.js', 'speed: 60', 'speed: 30');
    await expect(page.getByLabel('player.speed', { exact: true })).toHaveValue('30');
    await press(page, 'Loop');
    await page.waitForFunction((at) => window.playhead.sim.tick === at, end);
    // The three seconds of the loop were walked again at half the speed.
    expect((await status(page)).x).toBeCloseTo(x + 90);
    await page.keyboard.press('Backquote');
    await advance(page, 100, { lose: true });
    await expect(page.getByText('This run sets no record.')).toBeVisible();
  });
});
