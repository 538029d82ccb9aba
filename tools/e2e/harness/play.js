/** Context options for an emulated phone, upright and on its side. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

export function waitForScreen(page, screen) {
  return page.waitForSelector(`[data-screen="${screen}"]`, { state: 'attached' });
}

/** The live sim's status. The page must have been opened with `?debug`. */
export function status(page) {
  return page.evaluate(() => window.playhead.sim.status());
}

/** Call it before opening a page: no frame ever comes, so ticks come only from `advance`. */
export function stopFrames(page) {
  return page.addInitScript(() => {
    window.requestAnimationFrame = () => 0;
  });
}

/** Lets the page's own loop run this many more ticks. */
export async function waitTicks(page, ticks) {
  const until = await page.evaluate((more) => window.playhead.sim.tick + more, ticks);
  await page.waitForFunction((tick) => window.playhead.sim.tick >= tick, until);
}

/** Runs ticks at once, with the devices' input or, given `'bot'`, the bot's. */
export function advance(page, ticks, input) {
  return page.evaluate((given) => window.playhead.advance(...given), [ticks, input]);
}

/** Changes the window's size, and waits until the game has been drawn to fit it. */
export async function resize(page, size) {
  const width = () =>
    page.evaluate(() => {
      window.playhead.advance(0);
      return document.querySelector('canvas').width;
    });
  const before = await width();
  await page.setViewportSize(size);
  while ((await width()) === before) await page.waitForTimeout(20);
}

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touch events, from any number of numbered fingers. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const place = (type) => (id, point) => {
    fingers.set(id, { id, ...point });
    return send(type, [...fingers.values()]);
  };
  /** Chromium answers before the page has had a move, which on a busy machine is frames later. */
  async function untilHeard(type, act) {
    await page.evaluate((name) => {
      // Chromium also makes up moves of the mouse, after a layout.
      window.touchHeard = new Promise((done) =>
        addEventListener(name, ({ pointerType }) => pointerType === 'touch' && done(), true),
      );
    }, type);
    await act();
    await page.evaluate(() => window.touchHeard);
  }
  return {
    down: place('touchStart'),
    move: (id, point) => untilHeard('pointermove', () => place('touchMove')(id, point)),
    up(id) {
      const finger = fingers.get(id);
      fingers.delete(id);
      return send('touchEnd', [finger]);
    },
    cancel() {
      fingers.clear();
      return untilHeard('pointercancel', () => send('touchCancel', []));
    },
  };
}

/** Plugs in a pretend standard gamepad. `set({ 0: 1 }, { 0: -1 })` holds A and pushes the stick left. */
export async function gamepad(page) {
  const set = (buttons = {}, axes = {}) =>
    page.evaluate(
      ([down, tilt]) => {
        const pad = {
          index: 0,
          id: 'Test pad',
          connected: true,
          mapping: 'standard',
          buttons: Array.from({ length: 17 }, (_, i) => ({
            pressed: !!down[i],
            value: down[i] ?? 0,
          })),
          axes: Array.from({ length: 4 }, (_, i) => tilt[i] ?? 0),
        };
        navigator.getGamepads = () => [pad];
      },
      [buttons, axes],
    );
  const frames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await set();
  return {
    set,
    async tap(button) {
      await set({ [button]: 1 });
      await frames();
      await set();
      await frames();
    },
    unplug: () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [null];
      }),
  };
}

/** Ends the run in a loss by overruling its status, since some games have no end that a bot reaches. */
export function loseRun(page) {
  return page.evaluate(() => {
    const { game } = window.playhead.sim;
    const { status } = game;
    game.status = (world) => ({ ...status(world), phase: 'lost' });
    window.playhead.advance(120);
    game.status = status;
  });
}
