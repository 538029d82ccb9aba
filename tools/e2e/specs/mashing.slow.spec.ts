import { expect, loseRun, test, useGame, waitForScreen, waitTicks } from '../harness/index.js';
import { games } from '../harness/site.js';

const GAME_KEYS = ['Space', 'ArrowLeft', 'KeyR', 'ArrowUp', 'KeyL', 'KeyQ', 'ArrowRight', 'KeyX'];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

test.use({ viewport: SIZES[1] });

for (const { id } of games) {
  test.describe(id, () => {
    const site = useGame(id);

    test('survives mashed keys and resizing through every change of screen', async ({ page }) => {
      const click = (name) =>
        page.getByRole('button', { name, exact: true }).dispatchEvent('click');
      const mash = (move) => Promise.all(GAME_KEYS.map((key) => page.keyboard[move](key)));
      await page.goto(`${site.url}?debug&seed=1&renderer=canvas&play`);
      await waitForScreen(page, 'playing');
      for (const size of SIZES) {
        await mash('down');
        await Promise.all([page.keyboard.press('Escape'), page.setViewportSize(size)]);
        await mash('up');
        await waitForScreen(page, 'paused');
        await click('Restart');
        await mash('press');
        await waitForScreen(page, 'playing');
      }

      // Keys that are still down as the run ends must not dismiss its result.
      await mash('down');
      await loseRun(page);
      await mash('down');
      await mash('up');
      await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', 'over');

      const [outcome, choices] = await Promise.all(
        ['outcome', 'choices'].map((part) => page.locator(`.playhead-${part}`).boundingBox()),
      );
      expect(choices.x - outcome.x - outcome.width, 'the gap between the columns').toBeGreaterThan(
        20,
      );

      await click('Main Menu');
      await click('Play');
      await waitForScreen(page, 'playing');
      await waitTicks(page, 3);
      const held = await page.evaluate(() => {
        const { game, world } = window.playhead.sim;
        const isHeld = (action) =>
          action.kind === 'axis'
            ? world.input.axis(action) !== 0
            : action.kind === 'button' && world.input.held(action);
        return Object.keys(game.actions).filter((name) => isHeld(game.actions[name]));
      });
      expect(held).toEqual([]);
    });
  });
}
