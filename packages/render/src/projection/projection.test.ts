import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inDrawingOrder } from './depth-order';
import { createIsometricCamera } from './isometric-camera';
import { createPerspectiveCamera } from './perspective-camera';
import { isClockwise, projectPolygon } from './polygon';
import { clipToNear } from './projection';
import { boxFaces, brightnessOf } from './solid';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const pose = {
  x: within(-1e5, 1e5),
  y: within(-1e5, 1e5),
  z: within(1, 30),
  yaw: within(-4, 4),
  pitch: within(0.1, 1.4),
};
const cameras = {
  perspective: fc
    .record({
      ...pose,
      roll: within(-1, 1),
      fieldOfView: within(0.4, 2),
      bend: within(-0.003, 0.003),
    })
    .map(createPerspectiveCamera),
  isometric: fc.record({ ...pose, zoom: within(0.5, 80) }).map(createIsometricCamera),
};

describe.each(Object.entries(cameras))('the %s camera', (_, anyCamera) => {
  test('finds again the place on the ground that it drew', () => {
    fc.assert(
      fc.property(anyCamera, within(35, 150), within(-9, 9), (camera, depth, aside) => {
        const ahead = camera.groundAt(depth);
        expect(camera.depthOf(ahead)).toBeCloseTo(depth, 6);
        const place = { ...ahead, x: ahead.x + aside };
        const found = camera.toGround(camera.toView(place));
        expect(found.x).toBeCloseTo(place.x, 5);
        expect(found.y).toBeCloseTo(place.y, 5);
      }),
      { seed: 1 },
    );
  });
});

test('the field of view spans the view from top to bottom, and size falls with depth', () => {
  const camera = createPerspectiveCamera({ z: 10, pitch: 0, fieldOfView: Math.PI / 2 });
  camera.viewHeight = 600;
  const near = camera.toView({ x: 5, y: -10, z: 0 });
  expect([near.x, near.y, near.scale].map(Math.round)).toEqual([150, 300, 30]);
  expect(camera.toView({ x: 5, y: -20, z: 0 }).scale).toBeCloseTo(15);
});

test('there is ground below the horizon and none above it', () => {
  const camera = createPerspectiveCamera({ roll: 0.3 });
  const { x, y } = camera.horizon();
  expect(camera.toGround({ x, y: y - 1 })).toBeUndefined();
  expect(camera.toGround({ x, y: y + 1 }).y).toBeLessThan(-1000);
});

test('the picture is the same a thousand kilometres from the origin', () => {
  const drawnAt = (y) => createPerspectiveCamera({ y }).toView({ x: 1, y: y - 7.013, z: 0 });
  expect(drawnAt(-1e6).y).toBeCloseTo(drawnAt(0).y, 6);
});

test('the isometric camera draws a square as a 2:1 diamond, x down to the right', () => {
  const { x, y } = createIsometricCamera({ zoom: Math.SQRT2 * 32 }).toView({ x: 1, y: 0, z: 0 });
  expect([x, y].map(Math.round)).toEqual([32, 16]);
});

test('a polygon that runs behind the camera is cut at the near depth', () => {
  const camera = createPerspectiveCamera({ pitch: 0, near: 2 });
  const strip = (from, to) =>
    [
      [-1, from],
      [1, from],
      [1, to],
      [-1, to],
    ].map(([x, y]) => ({ x, y, z: 0 }));
  expect(clipToNear(camera, strip(-10, 6)).map(({ y }) => y)).toEqual([-10, -10, -2, -2]);
  expect(clipToNear(camera, strip(1, 6))).toEqual([]);
});

test('a box shows only the faces that are turned to the camera, and its top is lit best', () => {
  const faces = boxFaces({ width: 2, depth: 2, height: 2 });
  const shownTo = (camera) =>
    faces.filter((face) => isClockwise(projectPolygon(camera, face.corners)));
  const [, east, south, west, top] = faces;
  expect(shownTo(createIsometricCamera())).toEqual([east, south, top]);
  expect(shownTo(createPerspectiveCamera({ x: -5, y: 10, z: 1 }))).toEqual([south, west]);
  expect(faces.map((face) => brightnessOf(face, { x: 0, y: 0, z: 3 }))).toEqual([
    0.5, 0.5, 0.5, 0.5, 1, 0,
  ]);
});

describe('drawing order', () => {
  const camera = createIsometricCamera();
  const thing = (name, [x, y, z], [width, depth, height]) => ({
    name,
    min: { x, y, z },
    max: { x: x + width, y: y + depth, z: z + height },
    depth: camera.depthOf({ x: x + width / 2, y: y + depth / 2, z: z + height / 2 }),
    ...{ left: 0, right: 1, top: 0, bottom: 1 },
  });
  const namesOf = (things) => inDrawingOrder(things, camera.eye()).map(({ name }) => name);

  test('crates go before and behind a long wall, whichever end they stand at', () => {
    const things = [
      thing('before', [0, 1, 0], [1, 1, 1]),
      thing('wall', [0, 0, 0], [20, 1, 3]),
      thing('behind', [19, -1, 0], [1, 1, 1]),
    ];
    expect(namesOf(things)).toEqual(['behind', 'wall', 'before']);
  });

  test('what stands on the far corner of a platform is drawn over it', () => {
    expect(
      namesOf([thing('hero', [0, 0, 1], [1, 1, 1]), thing('platform', [0, 0, 0], [9, 9, 1])]),
    ).toEqual(['platform', 'hero']);
  });
});
