import { expect, test, usePage } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/views');
test.use({ viewport: { width: 240, height: 240 } });

const [RED, GREEN, BLUE] = ['255,0,0', '0,255,0', '0,0,255'];
const [GROUND, WHITE, BLACK] = ['128,128,128', '255,255,255', '0,0,0'];
const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0z" fill="#00f"/></svg>';

for (const kind of ['canvas', 'webgl']) {
  test(`in ${kind} things sort by y, wear bars and labels, and come and go with a mode`, async ({
    page,
  }) => {
    let body = 'damaged';
    await page.route('**/blue.svg', (route) =>
      route.fulfill({ contentType: 'image/svg+xml', body }),
    );
    await page.goto(`${site.url}?renderer=${kind}`);
    await page.waitForFunction(() => window.colorAt);
    const color = (...where) => page.evaluate((values) => colorAt(...values), where);

    await test.step('a sprite and a view change places', async () => {
      expect(await color(0, 0)).toBe(RED);
      await page.evaluate(() => place('red', 0));
      expect(await color(0, 0)).toBe(GREEN);
    });

    await test.step('a bar shows once it is not full, and its loss drains', async () => {
      expect(await color(-30, 50)).toBe(GROUND);
      await page.evaluate(() => wound(0.5));
      expect([await color(-30, 50), await color(30, 50)]).toEqual([GREEN, '255,242,207']);
      expect(await color(30, 50, { dt: 1 })).toBe('20,18,31');
    });

    await test.step('a label wraps, in a frame, and is typed out', async () => {
      const label = () =>
        page.evaluate(() => {
          const { width, height, isTyping } = labels.viewOf(entities.red);
          return { isWrapped: width <= 72 && height > 30, isTyping };
        });
      await page.evaluate(() => Object.assign(window, { words: 'Mind the gap in the wall' }));
      expect(await color(0, -42, { dt: 1 })).toBe(WHITE);
      expect(await label()).toEqual({ isWrapped: true, isTyping: true });
      await color(0, 0, { dt: 2 });
      expect(await label()).toEqual({ isWrapped: true, isTyping: false });
    });

    await test.step('a damaged file is named, and a retry brings the picture', async () => {
      await page.evaluate(() => {
        place('blue', 5);
        window.inField = sim.snapshot();
      });
      expect(await color(0, -10, { input: { enter: true } })).toBe(BLACK);
      await page.waitForFunction(() => cave.error?.message.includes('blue.svg'));
      expect(await page.evaluate(() => renderer.isLoading)).toBe(true);
      body = SQUARE;
      await page.evaluate(() => cave.retry());
      await page.waitForFunction((blue) => colorAt(0, 0) === blue, BLUE);
      expect(await page.evaluate(() => renderer.isLoading)).toBe(false);
      await page.evaluate(() => place('blue', -5));
      expect([await color(0, 0), await color(0, -23)]).toEqual([GREEN, BLUE]);
    });

    await test.step('a jump in time frees the textures, and a jump back loads them', async () => {
      const jump = (name) =>
        page.evaluate((to) => {
          window.inCave ??= sim.snapshot();
          sim.restore(window[to]);
          renderer.show(sim.world);
          return blue.destroyed;
        }, name);
      expect(await jump('inField')).toBe(true);
      expect([await color(0, 0), await color(0, 23)]).toEqual([GREEN, GROUND]);
      await jump('inCave');
      await page.waitForFunction((blue) => colorAt(0, -23) === blue, BLUE);
    });
  });
}
