import { expect, test, usePage } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/tiles');

for (const preference of ['canvas', 'webgl']) {
  test(`tile layers in ${preference} have no seams, follow edits, and draw only what is near`, async ({
    page,
  }) => {
    await page.goto(site.url);
    const seen = await page.evaluate(async (preference) => {
      const crisp = await window.showTiles({ preference, pixelArt: true, size: 66 });
      const smooth = await window.showTiles({ preference, pixelArt: false, size: 137 });
      const places = [256, 256.17, 511.5, 15_103.71];
      const darkest = [crisp, smooth].map((tiles) =>
        Math.min(...places.map((at) => tiles.darkest(at, at))),
      );
      const before = crisp.colourAt(260, 260);
      crisp.set(16, 16, 2);
      crisp.set(17, 16, 3);
      const turned = [
        [260, 260],
        [268, 260],
        [260, 268],
      ].map(([x, y]) => crisp.colourAt(x, y));
      const blinking = [crisp.colourAt(280, 264), crisp.colourAt(280, 264, 1.5)];
      crisp.set(16, 15, 0);
      const cleared = crisp.colourAt(264, 248);
      crisp.set(15, 16, 4);
      return {
        darkest,
        before,
        turned,
        blinking,
        cleared,
        overhung: crisp.colourAt(264, 248),
        looks: crisp.looks(),
      };
    }, preference);
    expect(seen).toMatchObject({
      darkest: [255, 255],
      before: '#fff',
      turned: ['#00f', '#f00', '#fff'],
      blinking: ['#f00', '#fff'],
      cleared: '#000',
      overhung: '#0f0',
    });
    expect(seen.looks).toBeLessThan(10_000);
  });
}
