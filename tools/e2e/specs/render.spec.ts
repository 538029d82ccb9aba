import { useRenderPage, withEachRenderer } from '../fixtures/render/use-page.js';
import { expect, test } from '../harness/index.js';

const site = useRenderPage();

withEachRenderer(site, (kind) => {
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
