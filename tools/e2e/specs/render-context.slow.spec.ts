import { useRenderPage, withEachRenderer } from '../fixtures/render/use-page.js';
import { expect, test } from '../harness/index.js';

const site = useRenderPage();

withEachRenderer(site, () => {
  test('restarts and remounts leave nothing behind, and two renderers keep apart', async ({
    page,
  }) => {
    const seen = await page.evaluate(async () => {
      const first = await start();
      const labels = createFloatingText(first.stage, { layer: 'back' });
      for (let run = 0; run < 50; run++) {
        const world = newWorld();
        first.renderer.show(world);
        world.spawn(Ship, Position({ x: run }));
        labels.show('+1', { x: -80, y: 30 });
        first.renderer.draw(1, 0);
      }
      window.remains = [];
      for (let mount = 0; mount < 12; mount++) {
        const { renderer, stage, parent, world } = await start();
        world.spawn(Ship, Position);
        world.spawn(Dot, Position);
        renderer.draw(1, 0);
        remains.push(
          ...[stage, renderer.canvas, stage.textures.red.source, stage.textures.white.source].map(
            (part) => new WeakRef(part),
          ),
        );
        renderer.destroy();
        renderer.destroy();
        parent.remove();
      }
      return {
        counts: first.counts,
        labels: first.stage.layers.back.children.length,
        colors: first.look([
          [49, 0],
          [0, 0],
        ]),
        canvases: document.querySelectorAll('canvas').length,
      };
    });
    expect(seen).toEqual({
      counts: { created: 1, attached: 50, detached: 49 },
      labels: 1,
      colors: ['f00', '000'],
      canvases: 1,
    });
    await page.requestGC();
    // Pixi's pools may hold on to parts of the last one or two, but not of each.
    const kept = await page.evaluate(() => remains.flatMap((part, i) => (part.deref() ? [i] : [])));
    expect(kept.length, String(kept)).toBeLessThanOrEqual(8);
  });
});

test('everything is drawn again after the WebGL context is lost and restored', async ({ page }) => {
  await page.goto(`${site.url}?renderer=webgl`);
  const [before, after] = await page.evaluate(async () => {
    const { renderer, world, row } = await start({ background: '#008' });
    const next = (type) =>
      new Promise((heard) => renderer.canvas.addEventListener(type, () => setTimeout(heard)));
    world.spawn(Ship, Position);
    world.spawn(Dot, Position({ x: 50 }));
    row();
    // A later change uploads only part of a buffer; all of it must come back.
    world.spawn(Dot({ tint: 0xffff00 }), Position({ x: 70 }));
    row();
    world.add(2, Dot({ tint: 0x00ffff }));
    const first = row();
    const switcher = renderer.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    switcher.loseContext();
    renderer.draw(1, 0);
    await next('webglcontextlost');
    renderer.draw(1, 0);
    switcher.restoreContext();
    await next('webglcontextrestored');
    return [first, row()];
  });
  expect(before).toEqual([
    '008*95',
    'f00*10',
    '0f0*10',
    '008*30',
    '0ff*10',
    '008*10',
    'ff0*10',
    '008*25',
  ]);
  expect(after).toEqual(before);
});

test('WebGL that runs in software is passed over unless asked for', async ({ page }) => {
  await page.goto(site.url);
  const kinds = await page.evaluate(async () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    const { UNMASKED_RENDERER_WEBGL } = new OffscreenCanvas(1, 1)
      .getContext('webgl2')
      .getExtension('WEBGL_debug_renderer_info');
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    async function kindWith(driver) {
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === UNMASKED_RENDERER_WEBGL ? driver : getParameter.call(this, name);
      };
      return (await start()).renderer.kind;
    }
    return [await kindWith('ANGLE (SwiftShader Device)'), await kindWith('Apple GPU')];
  });
  expect(kinds).toEqual(['canvas', 'webgl']);
});

test('without WebGL the scene is drawn on a 2D canvas', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
  });
  await page.goto(`${site.url}?renderer=webgl`);
  const seen = await page.evaluate(async () => {
    const { renderer, world, look } = await start();
    world.spawn(Ship, Position);
    return [renderer.kind, ...look([[0, 0]])];
  });
  expect(seen).toEqual(['canvas', 'f00']);
});

test('WebGL draws a batch of many textures rightly after a Canvas renderer has drawn', async ({
  page,
}) => {
  await page.goto(`${site.url}?renderer=canvas`);
  const { wanted, seen } = await page.evaluate(async () => {
    (await start()).look([]);
    history.replaceState(null, '', '?renderer=webgl');
    const wanted = Array.from({ length: 30 }, (_, i) => (0x100 + 0x77 * i).toString(16));
    const { stage, look } = await start({
      textures: { dots: wanted.map((color) => pixels(['a'], { a: `#${color}` }, { scale: 6 })) },
      setup() {},
    });
    const places = wanted.map((_, i) => [6 * i - 90, 0]);
    for (const [i, texture] of stage.textures.dots.entries()) {
      stage.layers.front.addChild(new Sprite({ texture, x: places[i][0] }));
    }
    return { wanted, seen: look(places) };
  });
  expect(seen).toEqual(wanted);
});
