import { expect, test } from 'vitest';
import { blendShots, directCamera } from './shots';

function directed({ reducedMotion = false } = {}) {
  const scene = { name: 'near', far: 100, frame: () => {}, reset: () => {} };
  const camera = { x: 9, y: 9, zoom: 1, angle: 0 };
  const onFrame = (listener) => Object.assign(scene, { frame: (dt) => listener({ dt }) });
  const onReset = (reset) => Object.assign(scene, { reset });
  directCamera(
    { camera, reducedMotion, onFrame, onReset },
    {
      shots: { near: () => ({ x: 0, y: 0 }), far: () => ({ x: scene.far, y: 0 }) },
      choose: () => scene.name,
      blend: (_, to) => ({ seconds: to === 'far' ? 2 : 1 }),
    },
  );
  const show = (name, dt) => {
    scene.name = name;
    scene.frame(dt);
    return camera.x;
  };
  return { scene, show };
}

test('the first shot is a cut, and the next a blend that ends on its moving target', () => {
  const { scene, show } = directed();
  expect([show('near', 0), show('far', 1), show('far', 0)]).toEqual([0, 50, 50]);
  scene.far = 300;
  expect(show('far', 1)).toBe(300);
});

test('an interrupted blend goes on from where the camera is', () => {
  const { show } = directed();
  expect([show('near', 0), show('far', 1), show('near', 0), show('near', 0.5)]).toEqual([
    0, 50, 50, 25,
  ]);
});

test('a new run and reduced motion both cut', () => {
  const { scene, show } = directed();
  show('near', 0);
  scene.reset();
  expect(show('far', 0)).toBe(100);
  const calm = directed({ reducedMotion: true });
  expect([calm.show('near', 0), calm.show('far', 0)]).toEqual([0, 100]);
});

test('a point that two shots show in one place stays there, and angle takes the short way', () => {
  const from = { x: 100, y: 0, zoom: 2, angle: 0.1 };
  const { x, zoom, angle } = blendShots(from, { x: 400, y: 0, zoom: 0.5, angle: 6 }, 0.5);
  expect(x * zoom).toBeCloseTo(200, 9);
  expect(angle).toBeLessThan(0);
});
