import {
  advance,
  expect,
  PHONE,
  stopFrames,
  test,
  useGame,
  waitForScreen,
} from '../harness/index.js';
import { games } from '../harness/site.js';

/** Small and usual phones and a tablet, either way up, and a desktop. */
const SIZES = [
  [360, 640],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
];
const TITLE = ['masthead', 'menu', 'best', 'small-button'];
const HUD = ['hud-item', 'icon-button', 'banner-text', 'hint', 'touch-button'];
/** Shooting Stars shows its level before it gives a hint. */
const OPENING_TICKS = 140;

/** Names each part that leaves the screen or covers another, at any of the sizes. */
function layoutFaults(page, parts) {
  return page.evaluate(
    ([selector, sizes]) => {
      for (const animation of document.getAnimations()) animation.cancel();
      const root = document.querySelector('[data-screen]');
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const faults = [];
      for (const [width, height] of sizes) {
        Object.assign(root.style, { width: `${width}px`, height: `${height}px` });
        const report = (fault) => faults.push(`${width}x${height}: ${fault}`);
        const boxes = [...root.querySelectorAll(selector)]
          .filter((part) => part.checkVisibility())
          .map((part) => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect()]);
        if (boxes.length < 4) report('parts are missing');
        boxes.forEach(([name, box], i) => {
          const isOutside = box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
          if (isOutside) report(`"${name}" leaves the screen`);
          for (const [otherName, other] of boxes.slice(0, i)) {
            if (overlap(box, other)) report(`"${name}" covers "${otherName}"`);
          }
        });
      }
      Object.assign(root.style, { width: '', height: '' });
      return faults;
    },
    [parts.map((part) => `.playhead-${part}`).join(), SIZES],
  );
}

test.use(PHONE);

for (const { id } of games) {
  test.describe(id, () => {
    const site = useGame(id);

    test('the opening says what to do, and nothing overlaps on any screen size', async ({
      page,
    }) => {
      await stopFrames(page);
      await page.goto(`${site.url}?debug&seed=3&renderer=canvas`);
      await waitForScreen(page, 'title');
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await layoutFaults(page, TITLE)).toEqual([]);

      await page.getByRole('button', { name: 'Play', exact: true }).tap();
      await advance(page, OPENING_TICKS);
      const advice = page
        .locator('.playhead-banner-text, .playhead-hint')
        .filter({ visible: true });
      await expect(advice).toHaveText(/\w+ \w+ \w+/);
      expect(await layoutFaults(page, HUD)).toEqual([]);
    });
  });
}
