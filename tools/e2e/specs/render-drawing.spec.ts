import { useRenderPage, withEachRenderer } from '../fixtures/render/use-page.js';
import { expect, test } from '../harness/index.js';

const site = useRenderPage();

withEachRenderer(site, () => {
  test('a sketch fills and draws lines, and a faint line has no darker joints', async ({
    page,
  }) => {
    const seen = await page.evaluate(async () => {
      const { stage, look } = await start({ setup() {} });
      const sketch = stage.layers.front.addChild(createSketch());
      const path = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
      sketch.fill(path([-90, -20], [-50, -20], [-70, 0], [-50, 20], [-90, 20]), { color: '#f00' });
      sketch.line(path([0, 0], [30, 5], [60, 0]), { color: '#00ff0088', width: 10 });
      sketch.line(path([0, 30]), { color: 0xffffff, width: 10 });
      const points = [
        [-80, 0],
        [-55, 0],
        [15, 2],
        [30, 2],
        [30, -4],
        [0, 30],
      ];
      const drawn = look(points).join(' ');
      sketch.clear();
      return [drawn, look(points).join(' ')];
    });
    expect(seen).toEqual(['f00 000 080 080 000 000', '000 000 000 000 000 000']);
  });

  test('sprites that have stood still for a while show each change at once', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      const { stage, look } = await start({ setup() {} });
      // A large picture and a small one, each painted on its left half only.
      return [160, 40].map((width) => {
        const texture = stage.bake({ width, height: 90 }, (context) => {
          context.fillStyle = '#ff0';
          context.fillRect(-width / 2, -45, width / 2, 90);
        });
        const sprite = stage.layers.back.addChild(new Sprite(texture));
        const halves = () =>
          look(
            [-10, 10].map((x) => [x, 0]),
            1,
            1 / 60,
          ).join(' ');
        const changes = [
          () => {},
          () => sprite.scale.set(-1, 1),
          () => Object.assign(sprite, { tint: 0xff0000 }),
          () => Object.assign(sprite, { tint: 0xffffff }),
          () => {
            texture.source.context2D.fillStyle = '#00f';
            texture.source.context2D.fillRect(0, -45, width / 2, 90);
            texture.source.update();
          },
        ];
        const looks = changes.map((change) => {
          change();
          return [...new Set(Array.from({ length: 10 }, halves))].join(' then ');
        });
        sprite.destroy();
        return looks;
      });
    });
    const each = ['ff0 000', '000 ff0', '000 f00', '000 ff0', '00f ff0'];
    expect(seen).toEqual([each, each]);
  });

  test('a sprite and a particle that stay turned go on pointing the same way', async ({ page }) => {
    const seen = await page.evaluate(async () => {
      const { stage, look } = await start({ setup() {} });
      const texture = stage.bake({ width: 40, height: 20 }, (context) => {
        context.fillStyle = '#ff0';
        context.fillRect(0, -5, 20, 10);
      });
      const angle = -Math.PI / 4;
      stage.layers.back.addChild(new Sprite({ texture, x: -50, rotation: angle }));
      const style = { texture, angle, spread: 0, speed: 1e-3, align: true, alpha: 1, seconds: 9 };
      createParticles(stage, { layer: 'back', ...style }).burst({ x: 50, y: 0, count: 10 });
      const corners = [-50, 50].flatMap((x) => [
        [x + 9, -9],
        [x + 9, 9],
        [x - 9, 9],
        [x + 19, -19],
      ]);
      return [...new Set(Array.from({ length: 40 }, () => look(corners, 1, 1 / 60).join(' ')))];
    });
    expect(seen).toEqual(['ff0 000 000 000 ff0 000 000 000']);
  });
});
