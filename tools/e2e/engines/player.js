import { setTimeout as sleep } from 'node:timers/promises';

/** In milliseconds. */
const PATIENCE = 60_000;

/** Works a game's page with a real keyboard and mouse, through the calls that every driver has. */
export function playerAt(page) {
  async function until(expression) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
      const value = await page.evaluate(expression);
      if (value) return value;
    }
    throw new Error(`This never came true: ${expression}`);
  }

  async function wait(ticks) {
    const tick = await page.evaluate('playhead.sim.tick');
    await until(
      `playhead.sim.tick >= ${tick + ticks} || playhead.sim.status().phase !== 'playing'`,
    );
  }

  async function hold(keys, ticks) {
    for (const key of keys) await page.keyboard.down(key);
    if (ticks) await wait(ticks);
    for (const key of keys) await page.keyboard.up(key);
  }

  async function click({ x, y }) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.up();
  }

  /** Where some share of an element's width and height lies on the page. */
  async function placeIn(selector, across = 0.5, down = 0.5) {
    const box = `document.querySelector('${selector}')?.getBoundingClientRect().toJSON()`;
    const { x, y, width, height } = await until(box);
    return { x: x + across * width, y: y + down * height };
  }

  return {
    page,
    until,
    wait,
    hold,
    click,
    placeIn,
    press: (key) => hold([key]),
    untilScreen: (name) => until(`!!document.querySelector('[data-screen=${name}]')`),
    choose: async (id) =>
      click(await placeIn(`.playhead-page:not([data-waiting]) [data-id=${id}]`)),
  };
}
