import { createWorld, Position } from '@playhead/core';
import { expect, test } from 'vitest';
import { frameTargets } from './frame-targets';

function frame(places, options = {}, angle = 0) {
  const world = createWorld();
  for (const [x, y] of places) world.spawn(Position({ x, y }));
  const stage = {
    world,
    camera: { x: 0, y: 0, zoom: 1, angle },
    size: { width: 400, height: 200 },
    placeOf: (entity) => world.get(entity, Position),
    onFrame: (listener) => listener({ dt: 1 / 60 }),
    onReset: () => {},
  };
  frameTargets(stage, { targets: Position, margin: 50, ...options });
  return stage.camera;
}

const apart = [
  [100, 0],
  [800, 40],
];

test('the camera zooms out just far enough to show all its targets, however it is turned', () => {
  expect(frame(apart)).toMatchObject({ x: 450, y: 20, zoom: 0.5 });
  expect(frame(apart, { minZoom: 0.1 }, Math.PI / 2).zoom).toBeCloseTo(0.25);
});

test('the camera keeps to its limits of zoom and its bounds, and stays put with no target', () => {
  expect(frame(apart, { minZoom: 0.8 }).zoom).toBe(0.8);
  const bounds = { x: 0, y: 0, width: 1000, height: 1000 };
  expect(frame([[5, 5]], { margin: 0, maxZoom: 2, bounds })).toMatchObject({
    x: 100,
    y: 50,
    zoom: 2,
  });
  expect(frame([])).toMatchObject({ x: 0, y: 0, zoom: 1 });
  expect(() => frame([], { minZoom: 3 })).toThrow('"minZoom" must be above 0 and at most');
});
