import {
  advance,
  enterRun,
  expect,
  stopFrames,
  test,
  useGame,
  waitForScreen,
} from '../harness/index.js';
import { games } from '../harness/site.js';

const runOf = (page) =>
  page.evaluate(() => ({ hash: window.playhead.sim.hash(), replay: window.playhead.sim.replay() }));

for (const { id } of games) {
  test.describe(id, () => {
    const site = useGame(id);

    test('offers Continue after its tab is closed in mid-run, with the whole replay', async ({
      page,
      context,
    }) => {
      await stopFrames(context);
      await page.goto(`${site.url}?debug&seed=3&renderer=canvas&play`);
      await waitForScreen(page, 'playing');
      await advance(page, 80, 'bot');
      const left = await runOf(page);
      await page.close();

      const later = await context.newPage();
      await later.goto(`${site.url}?debug&renderer=canvas`);
      await enterRun(later, 'Continue');
      expect(await runOf(later)).toEqual(left);
    });
  });
}
