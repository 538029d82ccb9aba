import { readFileSync } from 'node:fs';
import {
  advance,
  expect,
  repository,
  status,
  test,
  usePage,
  waitForScreen,
} from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/isometric');
test.use({ viewport: { width: 320, height: 200 } });

/** Where the example draws a place, in CSS pixels of this viewport. */
const drawnAt = (x, y, z = 0) => [
  160 + (20 * (x - y)) / Math.SQRT2,
  100 + (10 * (x + y)) / Math.SQRT2 - 20 * z * Math.cos(Math.PI / 6),
];

/** The strongest channel at a place, or 'grey'. */
async function hueAt(page, ...place) {
  const [r, g, b] = await page.evaluate(
    async ([x, y]) => {
      const copy = new OffscreenCanvas(320, 200).getContext('2d');
      // The game asked for its frame first, so the picture is still there to be read.
      await new Promise(requestAnimationFrame);
      copy.drawImage(document.querySelector('canvas'), 0, 0, 320, 200);
      return [...copy.getImageData(x, y, 1, 1).data];
    },
    drawnAt(...place),
  );
  if (Math.max(r, g, b) - Math.min(r, g, b) < 30) return 'grey';
  return r > g ? 'red' : 'green';
}

test('the manual shows this very example', () => {
  const read = (path) => readFileSync(`${repository}${path}`, 'utf8');
  // The manual imports from the root package, and the fixture from the workspace's.
  const example = read('tools/e2e/fixtures/isometric/main.ts').replace(/^import [^;]*;\n/gm, '');
  expect(read('docs/2.5d.md')).toContain(example);
});

for (const renderer of ['canvas', 'webgl']) {
  test(`in ${renderer} the pointer leads the hero round a wall, and only a jump takes a coin`, async ({
    page,
  }) => {
    await page.goto(`${site.url}?debug&play&renderer=${renderer}`);
    await waitForScreen(page, 'playing');
    async function walkTo(x, y) {
      await page.mouse.move(...drawnAt(x, y));
      await advance(page, 120);
    }
    expect(await hueAt(page, 4, 0)).toBe('green');

    // By the depth of their middles alone, both of these would be drawn the wrong way round.
    await walkTo(-2, 4);
    expect(await hueAt(page, -2, 4, 1)).toBe('red');
    await walkTo(2, 2);
    expect(await hueAt(page, 2, 2.5, 0.3)).toBe('grey');

    await walkTo(3, -3);
    expect((await status(page)).score).toBe(0);
    await page.keyboard.press('Space');
    await advance(page, 60);
    expect((await status(page)).score).toBe(1);
  });
}
