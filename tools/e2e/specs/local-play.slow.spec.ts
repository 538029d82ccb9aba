import {
  advance,
  choose,
  enterRun,
  expect,
  menuButton,
  stopFrames,
  test,
  useGame,
  waitForScreen,
} from '../harness/index.js';

const site = useGame('asteroids');
const [A, X] = [0, 2];

/** Leaves one pad plugged in, or none, with these buttons down, and lets a frame see it. */
function setPad(page, index, down = []) {
  return page.evaluate(
    (pad) => {
      const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pad.down.includes(i) }));
      navigator.getGamepads = () => [pad.index === null ? null : { ...pad, buttons, axes: [] }];
      window.playhead.advance(0);
    },
    { index, down },
  );
}

async function tapPad(page, index, button) {
  await setPad(page, index, [button]);
  await setPad(page, index);
}

async function whoFires(page) {
  await advance(page, 1);
  return page.evaluate(() => {
    const { game, world } = window.playhead.sim;
    const players = Array.from({ length: world.players }, (_, player) => player);
    return players.filter((player) => world.inputOf(player).held(game.actions.fire));
  });
}

test('three join, rebind, lose a pad, restart and continue, each with their own controls', async ({
  page,
}) => {
  const { keyboard } = page;
  const card = (player) => page.locator(`[data-page=players] [data-player="${player}"]`);
  await stopFrames(page);
  await page.goto(`${site.url}?debug&seed=3&renderer=canvas`);
  await choose(page, 'Play Together');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect(page.getByText('One more player must join.')).toBeVisible();
  await tapPad(page, 0, A);
  await keyboard.press('KeyW');

  await card(2).getByRole('button', { name: 'Keys' }).press('Enter');
  await page.getByRole('button', { name: /Fire.*Space/ }).press('Enter');
  await keyboard.press('Enter');
  await expect(page.getByText('The other half of the keyboard uses Enter for Fire.')).toBeVisible();
  for (const key of ['Enter', 'KeyF', 'Escape']) await keyboard.press(key);
  await card(1).getByRole('button', { name: 'Buttons' }).press('Enter');
  await page.getByRole('button', { name: /^Fire/ }).press('Enter');
  await tapPad(page, 0, X);
  await keyboard.press('Escape');
  await enterRun(page, 'Start');
  await keyboard.press('KeyF');
  expect(await whoFires(page)).toEqual([2]);

  await setPad(page, null);
  await advance(page, 1);
  await expect(page.getByRole('heading', { name: 'Player 2’s gamepad' })).toBeVisible();
  await setPad(page, 3);
  await expect(card(1)).toContainText('Gamepad 4');
  await choose(page, 'Back');
  await choose(page, 'Restart');
  await setPad(page, 3);
  await waitForScreen(page, 'playing');
  await keyboard.press('Space');
  await setPad(page, 3, [X]);
  expect(await whoFires(page)).toEqual([1]);

  await keyboard.press('Escape');
  await choose(page, 'Main Menu');
  await menuButton(page, 'Continue').waitFor();
  await page.reload();
  await menuButton(page, 'Continue').waitFor();
  await setPad(page, 3);
  await enterRun(page, 'Continue');
  for (const key of ['KeyF', 'Enter']) await keyboard.press(key);
  await setPad(page, 3, [X]);
  expect(await whoFires(page)).toEqual([0, 1, 2]);
});
