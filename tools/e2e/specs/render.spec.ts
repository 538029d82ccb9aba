import { expect, test, usePage } from '../harness/index.js';

// Every test here runs under a policy that forbids eval and inline styles.
const site = usePage('tools/e2e/fixtures/render', {
  headers: { 'content-security-policy': "default-src 'self'; img-src 'self' data:" },
});

for (const kind of ['canvas', 'webgl']) {
  test.describe(kind, () => {
    test.beforeEach(({ page }) => page.goto(`${site.url}?renderer=${kind}`));

    test('views and sprites are drawn between ticks, across the seam, and never streak', async ({
      page,
    }) => {
      const seen = await page.evaluate(async () => {
        const { renderer, world, step, look } = await start();
        const ship = world.spawn(Ship, Wraps, Position({ x: 0, y: -20 }), Velocity({ x: 2400 }));
        const dot = world.spawn(
          Dot({ tint: 0xff8800 }),
          Wraps,
          Position({ y: 20 }),
          Velocity({ x: 2400 }),
        );
        renderer.show(world);
        step();
        const halfway = look(
          [
            [20, -20],
            [30, -20],
            [20, 20],
            [40, 20],
          ],
          0.5,
        );
        step();
        step();
        const wrapping = look(
          [
            [97, -20],
            [-97, -20],
            [-90, -20],
            [97, 20],
            [-97, 20],
            [0, -20],
            [0, 20],
          ],
          0.5,
        );
        world.despawn(ship);
        world.despawn(dot);
        world.spawn(Dot, Wraps, Position({ x: -100, y: -50 }));
        world.spawn(Ship, Position({ x: 99 }));
        step();
        const corners = look(
          [
            [-98, -48],
            [98, -48],
            [-98, 48],
            [98, 48],
          ],
          0,
        );
        return {
          kind: renderer.kind,
          halfway,
          wrapping,
          corners,
          notWrapping: look([
            [98, 0],
            [-98, 0],
            [-90, -20],
          ]),
        };
      });
      expect(seen).toEqual({
        kind,
        halfway: ['f00', '0f0', 'f80', '000'],
        wrapping: ['f00', 'f00', '0f0', 'f80', 'f80', '000', '000'],
        corners: ['fff', 'fff', 'fff', 'fff'],
        notWrapping: ['f00', '000', '000'],
      });
    });

    test('sprites turn, blend and outnumber 16-bit indices; effects come and go', async ({
      page,
    }) => {
      const seen = await page.evaluate(async () => {
        const { renderer, stage, world, look, row } = await start();
        const { bar, white, stripes } = stage.textures;
        bindSprites(stage, Rotation, {
          layer: 'back',
          texture: [white, bar],
          frame: () => 1,
          scale: 2,
        });
        world.spawn(Position({ x: -60 }), Rotation({ angle: Math.PI / 4 }));
        const turned = look([
          [-45, 15],
          [-45, -15],
        ]);
        for (const tint of ['#f00', '#0f0']) {
          const sparks = createParticles(stage, {
            layer: 'back',
            texture: white,
            blend: 'add',
            alpha: 1,
            tint,
          });
          sparks.burst({ x: 0, y: 0 });
        }
        const added = [...look([[0, 0]]), ...look([[0, 0]]), ...look([[0, 0]], 1, 1)];
        createFloatingText(stage, { layer: 'front', size: 60, color: '#0ff', rise: 0 }).show('I', {
          x: 50,
          y: 0,
        });
        const label = [...look([[50, 0]], 1, 0.2), ...look([[50, 0]], 1, 1)];
        for (let i = 0; i <= 16_384; i++) world.spawn(Dot, Position({ x: i < 16_384 ? 500 : 20 }));
        const last = look([[20, 0]]);
        renderer.show(newWorld());
        addParallax(stage, { layer: 'back', texture: stripes, factor: 0.5 });
        stage.camera.x = 1008.6;
        return { turned, added, label, last, tiles: row() };
      });
      expect(seen).toMatchObject({
        turned: ['fff', '000'],
        added: ['ff0', 'ff0', '000'],
        label: ['0ff', '000'],
        last: ['fff'],
      });
      expect(seen.tiles).toEqual([
        '00f*6',
        ...Array(9).fill(['f00*10', '00f*10']).flat(),
        'f00*10',
        '00f*4',
      ]);
    });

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
        for (let mount = 0; mount < 20; mount++) {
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
      const kept = await page.evaluate(() =>
        remains.flatMap((part, i) => (part.deref() ? [i] : [])),
      );
      expect(kept.length, String(kept)).toBeLessThanOrEqual(8);
    });
  });
}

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

test('each event is heard once, and low quality thins particles and pixels', async ({ page }) => {
  await page.goto(`${site.url}?renderer=canvas`);
  const seen = await page.evaluate(async () => {
    const { renderer, stage, world } = await start();
    const ship = world.spawn(Ship, Position);
    const heard = [];
    stage.on(Teleported, () => heard.push(world.tick));
    for (let tick = 1; tick <= 3; tick++) {
      world.step();
      teleport(world, ship, { x: tick, y: 0 });
      if (tick === 2) renderer.show(world);
      renderer.afterTick();
      renderer.afterTick();
    }
    const sparks = createParticles(stage, { layer: 'back', texture: stage.textures.white });
    renderer.quality = 0.25;
    sparks.burst({ x: 0, y: 0, count: 40 });
    return {
      heard,
      sparks: sparks.count,
      pixels: renderer.canvas.width,
      pointer: renderer.toWorld(150, 50),
    };
  });
  expect(seen).toEqual({ heard: [1, 3], sparks: 10, pixels: 100, pointer: { x: 50, y: 0 } });
});

test('an image loads at the size asked for, and a bad texture is named', async ({ page }) => {
  await page.route('**/moon.png', (route) => route.fulfill({ body: 'not a picture' }));
  await page.goto(`${site.url}?renderer=canvas`);
  const seen = await page.evaluate(async () => {
    const failure = (textures) => start({ textures }).catch(({ message }) => message);
    const messages = [
      await failure({ sky: [image('moon.png')] }),
      await failure({ tile: pixels(['a.', 'ax'], { a: '#fff' }) }),
      await failure({ wall: drawn({ width: 5000, height: 1 }, () => {}) }),
    ];
    const canvases = document.querySelectorAll('canvas').length;
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0" fill="lime"/></svg>';
    const textures = {
      flag: image(`data:image/svg+xml,${encodeURIComponent(svg)}`, { height: 20 }),
    };
    const { row } = await start({
      textures,
      setup: (stage) => stage.layers.back.addChild(new Sprite(stage.textures.flag)),
    });
    return { messages, canvases, row: row() };
  });
  expect(seen).toEqual({
    messages: [
      'Texture "sky.0": moon.png is missing, or is not an image',
      'Texture "tile": row 2 has "x", which is not in the palette',
      'Texture "wall": 5000 by 1 is past the limit of 4096 pixels a side',
    ],
    canvases: 0,
    row: ['000*80', '0f0*40', '000*80'],
  });
});
