import {
  advance,
  choose,
  enterRun,
  expect,
  menuButton,
  PAGES,
  stopFrames,
  test,
  useGame,
  usePage,
  waitForScreen,
} from '../harness/index.js';

const runner = useGame('runner');
const collector = usePage('tools/e2e/fixtures/shell');

test('keys are changed, added, swapped, removed and refused, and each is announced', async ({
  page,
}) => {
  async function openKeys() {
    await page.goto(`${runner.url}?debug&renderer=canvas`);
    await choose(page, PAGES.keys);
  }
  async function bind(name, key, message) {
    await choose(page, name);
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(message);
  }
  await stopFrames(page);
  await openKeys();
  await bind('Jump: Space', 'KeyJ', 'J now works “Jump”. “Cheat: ability +1” is left with no key.');
  await bind('Left: A', 'KeyQ', 'Q now works “Left”. In exchange, “Shock wave” has A.');
  await bind('Add a key for Shock wave', 'ControlLeft', 'keeps some Control shortcuts');
  await bind('Add a key for Right', 'KeyW', '“Jump” no longer has W.');
  await bind('Right: D', 'KeyW', 'W already works “Right”.');
  await bind('Right: D', 'Tab', 'Nothing has changed. The browser or the menus need Tab.');
  await bind('Right: D', 'Escape', 'Nothing has changed. Esc is kept for pausing.');
  await page.keyboard.press('Delete');
  await expect(page.locator(':focus')).toHaveAccessibleName('Right: W');
  await menuButton(page, 'Cheat: invincibility: L').press('Delete');
  await expect(page.getByText('has no other key, so this one stays')).toBeVisible();

  await openKeys();
  await expect(page.locator('.playhead-key-buttons')).toContainText([
    '←Q+',
    '→W+',
    'J↑+',
    'AControl+',
  ]);
  await choose(page, ['Back', 'Back']);
  await enterRun(page, 'Play');
  await page.evaluate(() => {
    const { sim } = window.playhead;
    const step = sim.step.bind(sim);
    window.pressed = [];
    sim.step = (inputs) => {
      const [input] = [inputs].flat();
      window.pressed.push(...Object.keys(input).filter((name) => input[name]));
      return step(inputs);
    };
  });
  for (const key of ['Space', 'KeyJ', 'ControlLeft']) {
    await page.keyboard.press(key);
    await advance(page, 3);
  }
  expect(await page.evaluate(() => window.pressed)).toEqual(['jump', 'special']);
});

test('the hint shows every control, a few at a time, and then leaves', async ({ page }) => {
  await stopFrames(page);
  await page.goto(`${collector.url}?debug&renderer=canvas&play`);
  await waitForScreen(page, 'playing');
  const hint = page.locator('.playhead-hint');
  await advance(page, 1);
  await expect(hint.locator('> span')).toHaveText(['← →Move', 'SpaceJump', 'YWin', 'NLose']);
  await advance(page, 360);
  await expect(hint).toHaveText('CCrash');
  await advance(page, 360);
  await expect(hint).toBeHidden();
});
