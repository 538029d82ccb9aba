import { useRenderPage, withEachRenderer } from '../fixtures/render/use-page.js';
import { expect, test } from '../harness/index.js';

const site = useRenderPage();

withEachRenderer(site, (kind) => {
  const inWebGL = (filtered, plain) => (kind === 'webgl' ? filtered : plain);

  test('filters show on a layer, a sprite and the screen, or are skipped', async ({ page }) => {
    await page.evaluate(async () => {
      window.shown = await start({ background: '#008' });
      shown.world.spawn(Ship, Position);
      shown.world.spawn(Dot({ tint: 0xffff00 }), Position({ x: 50 }));
      window.colors = () => shown.look([0, 50, -50].map((x) => [x, 0])).join(' ');
      const negative = new ColorMatrixFilter();
      negative.negative(false);
      shown.stage.layers.front.filters = [negative];
    });
    await expect
      .poll(() => page.evaluate(() => colors()))
      .toBe(inWebGL('0ff 00f 008', 'f00 ff0 008'));
    const seen = await page.evaluate(() => {
      const { stage } = shown;
      stage.layers.front.filters = [];
      const swap = shaderFilter({
        uniforms: { amount: 0 },
        fragment: 'vec4 shade(vec2 at) { return mix(picture(at), picture(at).bgra, amount); }',
      });
      swap.uniforms.amount = 1;
      const ship = stage.layers.front.children.find(({ children }) => children.length === 2);
      const filtered = [ship, undefined].map((on) => {
        const remove = addFilter(stage, swap, { on });
        const withFilter = colors();
        remove();
        return withFilter;
      });
      return [...filtered, colors()];
    });
    const plain = 'f00 ff0 008';
    expect(seen).toEqual([inWebGL('00f ff0 008', plain), inWebGL('00f 0ff 800', plain), plain]);
  });

  test('a flash whitens views and batches, and leaves them as they were', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      let flash = null;
      const { world, look } = await start({
        setup(stage) {
          const { red } = stage.textures;
          flash = createFlash(stage);
          bindView(stage, Ship, { layer: 'front', create: () => new Sprite(red), flash });
          bindSprites(stage, Dot, { layer: 'front', texture: red, flash });
        },
      });
      const hit = [world.spawn(Ship, Position), world.spawn(Dot, Position({ x: 20 }))];
      world.spawn(Dot, Position({ x: 40 }));
      for (const entity of hit) flash.start(entity);
      const points = [0, 20, 40, 7].map((x) => [x, 0]);
      return [0, 1, 0].map((dt) => look(points, 1, dt).join(' '));
    });
    expect([seen[0], seen[2]]).toEqual(['fff fff f00 000', 'f00 f00 f00 000']);
  });

  test('the picture gives way when the mode changes, and a seek cuts that short', async ({
    page,
  }) => {
    const seen = await page.evaluate(async () => {
      const Place = defineModes('Place', { out: {}, inside: {} });
      const results = {};
      let kind = '';
      const { renderer, stage, row } = await start({ background: '#00f', setup() {} });
      const sky = stage.overlay.addChild(new Sprite({ texture: stage.textures.red, scale: 99 }));
      const transitions = addTransitions(stage, {
        modes: Place,
        transition: () => ({ kind, seconds: 1 }),
      });
      for (kind of ['wipe', 'fade', 'iris', 'crossfade']) {
        const world = createWorld({ plugins: [modes(Place)] });
        renderer.show(world);
        sky.visible = true;
        const before = row();
        setMode(world, Place.inside);
        world.step();
        renderer.afterTick();
        sky.visible = false;
        renderer.draw(1, 0.5);
        results[kind] = [...before, ...row()].join(' ');
      }
      renderer.draw(1, 0.5);
      const end = row().join(' ');
      transitions.play({ kind: 'fade', seconds: 1 });
      renderer.draw(1, 0.5);
      const played = row().join(' ');
      renderer.show(stage.world);
      return { ...results, end, played, afterSeek: row().join(' ') };
    });
    expect(seen).toEqual({
      wipe: 'f00*200 00f*100 f00*100',
      fade: 'f00*200 000*200',
      iris: 'f00*200 000*200',
      crossfade: expect.stringMatching(/^f00\*200 [78]0[78]\*200$/),
      end: '00f*200',
      played: '000*200',
      afterSeek: '00f*200',
    });
  });

  test('a pane shows its own camera within its area, and follows that area', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      let x = 0;
      const { world, look } = await start({
        background: '#008',
        setup(whole) {
          addPane(whole, {
            area: ({ height }) => ({ x, y: 0, width: 40, height }),
            background: '#0f0',
            setup(pane) {
              pane.camera.x = 500;
              bindSprites(pane, Dot, { layer: 'back', texture: pane.textures.red });
            },
          });
        },
      });
      // The second dot lies beyond the pane's right edge, where it must not show.
      for (const at of [500, 535]) world.spawn(Dot, Position({ x: at }));
      const points = [
        [-80, 0],
        [-80, 40],
        [-45, 0],
        [80, 0],
      ];
      const before = look(points);
      x = 160;
      return [before.join(' '), look(points).join(' ')];
    });
    expect(seen).toEqual(['f00 0f0 008 008', '008 008 008 f00']);
  });

  test('panes have their own cameras and lights, and outlive a lost context', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      const grid = createTileGrid({
        columns: 1,
        rows: 9,
        tileWidth: 10,
        x: 10,
        y: -45,
        tiles: Array(9).fill(1),
      });
      let count = 2;
      const { renderer, stage, world, look } = await start({
        background: '#fff',
        setup(whole) {
          splitScreen(whole, {
            count: () => count,
            setup(pane, index) {
              pane.camera.x = 500 * index;
              bindSprites(pane, Dot, { layer: 'back', texture: pane.textures.red });
              if (index === 1) addFilter(pane, new ColorMatrixFilter());
              if (index > 0) return;
              const lights = addLights(pane, {
                layer: 'front',
                ambient: '#004',
                shadows: { grid },
              });
              lights.add({ x: 0, y: 0, radius: 400 });
            },
          });
          const markers = [{ terms: Dot, color: '#ff0', size: 6 }];
          const area = { x: 0, y: -500, width: 1000, height: 1000 };
          const size = { width: 20, height: 20 };
          addMinimap(whole, { grid, area, size, markers, color: () => 0x00ff00, margin: 0 });
        },
      });
      world.spawn(Dot, Position({ x: 500 }));
      // From the middle of the screen: lit, in shadow, the second pane twice, the map and its marker.
      const points = [
        [-55, 0],
        [-20, 0],
        [50, 0],
        [5, 0],
        [83, 33],
        [90, 40],
      ];
      const before = look(points);
      const switcher = renderer.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      for (const [call, type] of switcher
        ? [
            ['loseContext', 'lost'],
            ['restoreContext', 'restored'],
          ]
        : []) {
        renderer.draw(1, 0);
        switcher[call]();
        await new Promise((heard) =>
          renderer.canvas.addEventListener(`webglcontext${type}`, () => setTimeout(heard)),
        );
      }
      const after = look(points);
      const aim = renderer.toWorld(150.5, 50 + renderer.canvas.getBoundingClientRect().top);
      count = 1;
      const alone = look([[50, 0]]);
      renderer.destroy();
      return { before, after, aim: Math.round(aim.x), alone, kind: stage.rendererKind };
    });
    const colors = ['fff', '004', 'f00', 'fff', '0f0', 'ff0'];
    expect(seen).toEqual({ before: colors, after: colors, aim: 500, alone: ['004'], kind });
  });

  test('what a mode adds goes when the mode ends', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      const Place = defineModes('Place', { out: {}, inside: {} });
      const { renderer, stage, row } = await start({ background: '#00f', setup() {} });
      const world = createWorld({ plugins: [modes(Place)] });
      const ship = world.spawn(Ship, Position);
      const flash = createFlash(stage, { color: '#0f0' });
      renderer.show(world);
      showInMode(stage, Place.inside, {
        setup(mode) {
          addTransitions(mode);
          addFilter(
            mode,
            shaderFilter({ fragment: 'vec4 shade(vec2 p) { return picture(p).bgra; }' }),
          );
          splitScreen(mode, {
            count: 2,
            gap: 0,
            setup(pane) {
              const create = () => new Sprite(pane.textures.red);
              bindView(pane, Ship, { layer: 'front', create, flash });
              bindSprites(pane, Ship, { layer: 'front', texture: pane.textures.red, flash });
              sortByY(pane, 'front');
            },
          });
        },
      });
      return [Place.inside, Place.out, Place.inside, Place.out].map((place) => {
        setMode(world, place);
        world.step();
        renderer.afterTick();
        flash.start(ship);
        return [...row(), renderer.toWorld(150, 0).x].join(' ');
      });
    });
    const sky = inWebGL('f00', '00f');
    const visits = [`${sky}*45 0f0*10 ${sky}*90 0f0*10 ${sky}*45 0`, '00f*200 50'];
    expect(seen).toEqual([...visits, ...visits]);
  });

  test('each local player has a pane: everyone, until some are chosen', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      let drawn = [];
      const { renderer } = await start({
        setup(whole) {
          splitScreen(whole, {
            setup: (pane, index) => pane.onFrame(() => drawn.push(pane.localPlayers[index])),
          });
        },
      });
      return [[3], [3, [2]], [1, [2]]].map(([players, chosen]) => {
        renderer.localPlayers = chosen;
        renderer.show(worldFor(players));
        drawn = [];
        renderer.draw(1, 0);
        return drawn.join();
      });
    });
    expect(seen).toEqual(['0,1,2', '2', '0']);
  });

  test('in pixel art a followed sprite holds still on the screen', async ({ page }) => {
    const rows = await page.evaluate(async () => {
      const { renderer, stage, world, step } = await start({ pixelArt: true });
      followCamera(stage, { target: Dot, lag: 0 });
      bindSprites(stage, Dot, { layer: 'front', texture: stage.textures.red, scale: 0.5 });
      world.spawn(Dot, Position({ x: -60 }), Velocity({ x: 45 }));
      const strip = new OffscreenCanvas(20, 1).getContext('2d', { willReadFrequently: true });
      const seen = new Set();
      for (let frame = 0; frame < 24; frame++) {
        if (frame % 3 === 0) step();
        renderer.draw(((frame % 3) + 1) / 3, 1 / 180);
        strip.drawImage(renderer.canvas, -90, -50);
        seen.add(strip.getImageData(0, 0, 20, 1).data.join());
      }
      return [...seen];
    });
    expect(rows).toHaveLength(1);
    expect(rows[0]).toContain('255,0,0,255');
  });
});
