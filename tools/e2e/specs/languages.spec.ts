import {
  advance,
  choose,
  enterRun,
  expect,
  menuButton,
  stopFrames,
  test,
  useGame,
} from '../harness/index.js';

const site = useGame('asteroids');

test.use({ locale: 'es-MX' });

test('the address outranks Options, which outrank the browser, and a run changes language at once', async ({
  page,
}) => {
  const open = (flags = '') => page.goto(`${site.url}?debug&renderer=canvas${flags}`);
  const root = page.locator('.playhead-root');
  const hud = page.locator('.playhead-hud');
  await stopFrames(page);
  await open();
  await enterRun(page, 'Jugar');
  await advance(page, 1);
  await expect(root).toHaveAttribute('lang', 'es');
  await expect(hud).toContainText(/Oleada.*Destruye todas.*EspacioDisparar/);

  await page.keyboard.press('Escape');
  await choose(page, 'Opciones');
  await expect(page.getByText('traducción automática')).toBeVisible();
  await choose(page, ['Idioma Español', 'Back']);
  await enterRun(page, 'Resume');
  await advance(page, 1);
  await expect(hud).toContainText(/Wave.*Shoot every.*SpaceFire/);

  await open('&lang=es');
  await expect(menuButton(page, 'Opciones')).toBeVisible();
  await open('&lang=no_such!');
  await expect(menuButton(page, 'Options')).toBeVisible();
});
