import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitViewport } from './viewport';

const size = { width: 320, height: 180 };
const side = fc.integer({ min: 320, max: 4000 });
const room = fc.record({ width: side, height: side });
const ratio = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3);
const seeded = { seed: 1 };

test('a letterboxed picture is centred, fills one way, and lies on device pixels', () => {
  fc.assert(
    fc.property(room, ratio, (room, ratio) => {
      const { box, pixelScale } = fitViewport({ size }, room, ratio);
      for (const edge of Object.values(box))
        expect(edge * ratio).toBeCloseTo(Math.round(edge * ratio));
      expect(Math.min(box.x, box.y)).toBe(0);
      expect(Math.abs(2 * box.x + box.width - room.width)).toBeLessThan(1.5);
      expect(Math.abs(2 * box.y + box.height - room.height)).toBeLessThan(1.5);
      expect(Math.round(size.width * pixelScale)).toBeCloseTo(box.width * ratio);
    }),
    seeded,
  );
});

test('an expanded picture leaves no bars and shows at least the size asked for', () => {
  expect(fitViewport({ size, fit: 'expand' }, { width: 640, height: 640 }, 2)).toEqual({
    size: { width: 320, height: 320 },
    pixelScale: 4,
    box: { x: 0, y: 0, width: 640, height: 640 },
  });
});

test('pixel art has whole device pixels to each of its own, at any quality', () => {
  fc.assert(
    fc.property(room, ratio, fc.constantFrom('letterbox', 'expand'), (room, ratio, fit) => {
      const viewport = fitViewport({ size, fit, pixelArt: true }, room, ratio, 0.25);
      expect(viewport.pixelScale % 1).toBe(0);
      expect(viewport.size.width).toBeGreaterThanOrEqual(size.width);
      expect(viewport.size.width * viewport.pixelScale).toBeCloseTo(viewport.box.width * ratio);
    }),
    seeded,
  );
});

test('pixel art shrinks to fit a parent smaller than itself', () => {
  expect(fitViewport({ size, pixelArt: true }, { width: 160, height: 90 }, 1).pixelScale).toBe(0.5);
});

test('a size function chooses a layout from the parent', () => {
  const upright = { width: 180, height: 320 };
  const framing = { size: ({ width, height }) => (width < height ? upright : size) };
  expect(fitViewport(framing, { width: 390, height: 844 }, 3).size).toEqual(upright);
  expect(fitViewport(framing, { width: 844, height: 390 }, 3).size).toEqual(size);
});

test('only the low end of quality costs resolution', () => {
  const scaleAt = (quality) => fitViewport({ size }, size, 2, quality).pixelScale;
  expect([1, 0.5, 0.25].map(scaleAt)).toEqual([2, 2, 1]);
});

test('a hidden parent still gives a canvas with a size', () => {
  const { box } = fitViewport({ size }, { width: 0, height: 0 }, 1);
  expect(box).toEqual({ x: 0, y: 0, width: 1, height: 1 });
});

test.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY])('a width of %d is refused', (width) => {
  expect(() => fitViewport({ size: { width, height: 1 } }, size, 1)).toThrow(
    '"size" needs a width',
  );
});
