import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StageCamera } from './camera';

const size = { width: 200, height: 100 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const pose = fc.record({
  x: between(-999, 999),
  y: between(-999, 999),
  zoom: between(0.1, 8),
  angle: between(-7, 7),
});
const onScreen = fc.record({ x: between(0, 200), y: between(0, 100) });

/** How far the picture is shaken in each of so many frames. */
function shakes(camera, frames) {
  return Array.from({ length: frames }, () => {
    camera.advance(1 / 60);
    return Math.max(Math.abs(camera.shakeOffset.x), Math.abs(camera.shakeOffset.y));
  });
}

test('the camera looks at the middle of the view, and zoom magnifies round it', () => {
  const camera = Object.assign(new StageCamera({ size, reducedMotion: false }), { x: 10, zoom: 2 });
  expect(camera.toView({ x: 15, y: 5 })).toEqual({ x: 110, y: 60 });
  expect(camera.visibleArea()).toEqual({ x: -40, y: -25, width: 100, height: 50 });
});

test('any point on screen maps into the visible area, and back to itself', () => {
  fc.assert(
    fc.property(pose, onScreen, (pose, point) => {
      const camera = Object.assign(new StageCamera({ size, reducedMotion: false }), pose);
      const inWorld = camera.toWorld(point);
      const area = camera.visibleArea();
      expect(camera.toView(inWorld).x).toBeCloseTo(point.x);
      expect(camera.toView(inWorld).y).toBeCloseTo(point.y);
      expect(Math.abs(inWorld.x - pose.x)).toBeLessThan(area.width / 2 + 1e-6);
      expect(Math.abs(inWorld.y - pose.y)).toBeLessThan(area.height / 2 + 1e-6);
    }),
    { seed: 1 },
  );
});

test('a shake stays within its strength, ends on time, and leaves the aim alone', () => {
  const camera = new StageCamera({ size, reducedMotion: false });
  camera.shake(10, 0.5);
  const early = Math.max(...shakes(camera, 10));
  expect(early).toBeGreaterThan(5);
  expect(early).toBeLessThanOrEqual(10);
  expect(camera.toWorld({ x: 100, y: 50 })).toEqual({ x: 0, y: 0 });
  expect(shakes(camera, 21).at(-1)).toBe(0);
});

test('a small shake does not cut a big one short', () => {
  const camera = new StageCamera({ size, reducedMotion: false });
  camera.shake(10, 1);
  camera.shake(1, 0.01);
  expect(Math.max(...shakes(camera, 10))).toBeGreaterThan(5);
});

test('a shake holds still while paused', () => {
  const camera = new StageCamera({ size, reducedMotion: false });
  camera.shake(10, 1);
  camera.advance(0.1);
  const before = { ...camera.shakeOffset };
  camera.advance(0);
  expect(camera.shakeOffset).toEqual(before);
});

test('nothing shakes under reduced motion', () => {
  const camera = new StageCamera({ size, reducedMotion: true });
  camera.shake(10, 1);
  expect(Math.max(...shakes(camera, 10))).toBe(0);
});
