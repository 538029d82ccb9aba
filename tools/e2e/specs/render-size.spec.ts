import { useRenderPage, withEachRenderer } from '../fixtures/render/use-page.js';
import { expect, test } from '../harness/index.js';

const site = useRenderPage();

withEachRenderer(site, () => {
  for (const ratio of [1.25, 3]) {
    test.describe(`at pixel ratio ${ratio}`, () => {
      test.use({ deviceScaleFactor: ratio });

      test('the picture is sharp and letterboxed, and the pointer true, as the parent resizes', async ({
        page,
      }) => {
        const seen = await page.evaluate(async () => {
          const { renderer, stage, world, resize, row } = await start();
          const hairline = stage.bake({ width: 4, height: 4 }, (context) => {
            context.fillStyle = '#fff';
            context.fillRect(0, -2, 1, 4);
          });
          stage.layers.back.addChild(new Sprite({ texture: hairline, x: -20 }));
          world.spawn(Ship, Position);
          row();
          await resize(960, 160);
          const wide = renderer.canvas.getBoundingClientRect().toJSON();
          const pointer = renderer.toWorld(480 + 80, 40);
          const width = devicePixelRatio === 3 ? 200 : 320;
          await resize(width, 400);
          const tall = renderer.canvas.getBoundingClientRect().toJSON();
          const sharp = row();

          const art = await start({ pixelArt: true });
          await art.resize(420, 400);
          art.stage.layers.back.addChild(
            new Sprite({ texture: art.stage.textures.checks, x: 0.3 }),
          );
          art.stage.camera.x = 0.37;
          const odd = await start({ pixelArt: true });
          const speck = odd.stage.bake({ width: 1, height: 1 }, (context) => {
            context.fillStyle = '#fff';
            context.fillRect(-1, -1, 2, 2);
          });
          odd.stage.layers.back.addChild(new Sprite({ texture: speck, scale: 20 }));
          const centred = odd.look([
            [-8, 0],
            [8, 0],
            [15, 0],
          ]);
          return {
            centred,
            wide,
            pointer,
            tall,
            sharp,
            pixelArt: art.row().slice(1, -1).toSorted(),
          };
        });
        expect(seen.wide).toMatchObject({ x: 320, y: 0, width: 320, height: 160 });
        expect(seen.centred).toEqual(['fff', 'fff', '000']);
        expect(seen.pointer).toEqual({ x: 50, y: -25 });
        expect(seen.tall).toMatchObject(
          ratio === 3 ? { x: 0, y: 150, height: 100 } : { x: 0, y: 120, height: 160 },
        );
        const scale = ratio === 3 ? 3 : 2;
        const runs = [
          ['000', 80],
          ['fff', 1],
          ['000', 14],
          ['f00', 10],
          ['0f0', 10],
          ['000', 85],
        ];
        expect(seen.sharp).toEqual(runs.map(([color, units]) => `${color}*${units * scale}`));
        expect(seen.pixelArt).toEqual(ratio === 3 ? ['00f*6', 'f00*6'] : ['00f*2', 'f00*2']);
      });
    });
  }

  test('art that is painted on demand is painted once, when it is drawn or the page is idle', async ({
    page,
  }) => {
    const seen = await page.evaluate(async () => {
      window.painted = [];
      const square = (name) =>
        drawn({ width: 10, height: 10 }, (context) => {
          painted.push(`${name} at ${context.canvas.width}`);
          context.fillStyle = '#f00';
          context.fillRect(-5, -5, 10, 10);
        });
      const textures = { shown: square('shown'), spare: square('spare') };
      const { stage, resize, look } = await start({ textures, paintsOnDemand: true, setup() {} });
      await resize(400, 200);
      stage.layers.back.addChild(new Sprite(stage.textures.shown));
      return { before: [...painted], colors: look([[0, 0]]), after: [...painted] };
    });
    expect(seen).toEqual({ before: [], colors: ['f00'], after: ['shown at 20'] });
    await expect.poll(() => page.evaluate('painted')).toEqual(['shown at 20', 'spare at 20']);
  });
});
