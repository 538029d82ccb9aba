import { createWorld, OwnedBy, Position, Teleported, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { nearestPixel } from '../camera/pixel-grid';
import { followCamera } from './follow';

function follow(options, pixelArt = false, { pixelScale = 3, angle = 0 } = {}) {
  const world = createWorld();
  const hero = world.spawn(Velocity, Position({ x: 1000, y: 1000 }));
  const heard = new Map();
  const camera = { x: 0, y: 0, zoom: 1, angle };
  const stage = {
    world,
    camera,
    pixelArt,
    pixelScale,
    size: { width: 400, height: 200 },
    placeOf: (entity) => world.get(entity, Position),
    on: (type, listener) => heard.set(type, listener),
    onFrame: (listener) => heard.set('frame', listener),
    onReset: () => {},
  };
  followCamera(stage, { target: Velocity, ...options });
  function run(velocity, seconds, rate = 60) {
    world.add(hero, Velocity({ x: 0, y: 0, ...velocity }));
    return Array.from({ length: Math.round(seconds * rate) }, () => {
      const { x, y } = world.get(hero, Position);
      const place = { x: x + (velocity.x ?? 0) / rate, y: y + (velocity.y ?? 0) / rate };
      world.add(hero, Position(place));
      heard.get('frame')({ dt: 1 / rate });
      return {
        x: camera.x - place.x,
        y: camera.y - place.y,
        pixels: nearestPixel(place.x * pixelScale) - nearestPixel(camera.x * pixelScale),
        scenery: camera.x,
      };
    });
  }
  run({}, 1 / 60);
  return { world, hero, camera, run, heard };
}

test('the camera starts on its target, and cuts to it after a teleport', () => {
  const { world, hero, camera, run, heard } = follow({ offset: { y: -20 } });
  expect(camera).toMatchObject({ x: 1000, y: 980 });
  world.add(hero, Position({ x: 1050 }));
  heard.get(Teleported)({ entity: hero }, world);
  run({}, 1 / 60);
  expect(camera.x).toBe(1050);
});

test('the camera looks ahead and down, but not up unless asked', () => {
  const lead = (velocity) =>
    follow({ lookAhead: { across: 0.5, down: 0.4 } })
      .run(velocity, 4)
      .at(-1);
  expect(lead({ x: -100 }).x).toBeLessThan(-35);
  expect(lead({ y: 100 }).y).toBeGreaterThan(25);
  expect(lead({ y: -100 }).y).toBeGreaterThan(0);
});

test('the camera stays put within its dead zone, and never loses a fast target', () => {
  const { camera, run } = follow({ deadZone: { y: 30 } });
  run({ y: -25 }, 1);
  expect(camera.y).toBe(1000);
  expect(run({ y: 9000 }, 1).every(({ y }) => Math.abs(y) < 100)).toBe(true);
});

test('the view keeps inside its bounds, and is centred on smaller ones', () => {
  const { camera } = follow({ bounds: { x: 0, y: 950, width: 1050, height: 120 } });
  expect(camera).toMatchObject({ x: 850, y: 1010 });
});

test('the camera takes much the same way at any frame rate', () => {
  const [slow, fast] = [30, 240].map((rate) => follow({}).run({ x: 100 }, 1, rate).at(-1).x);
  expect(Math.abs(slow - fast)).toBeLessThan(2);
});

test('in pixel art a steadily running target keeps to one screen pixel, and scenery never steps back', () => {
  for (const pixelScale of [1, 2, 3]) {
    for (const rate of [60, 144]) {
      for (const speed of [7, 30, 45, -45, 120, 127.3]) {
        const frames = follow({}, true, { pixelScale })
          .run({ x: speed }, 5, rate)
          .slice(3 * rate);
        const name = `${speed} a second, at scale ${pixelScale} and ${rate} Hz`;
        expect(new Set(frames.map(({ pixels }) => pixels)).size, name).toBe(1);
        const steps = frames
          .slice(1)
          .map(({ scenery }, i) => (scenery - frames[i].scenery) * speed);
        expect(Math.min(...steps), name).toBeGreaterThanOrEqual(-0);
      }
    }
  }
});

test('a turned view keeps inside its bounds', () => {
  const bounds = { x: 0, y: 0, width: 1050, height: 1050 };
  const { camera } = follow({ bounds }, false, { angle: Math.PI / 2 });
  expect(camera.x).toBeCloseTo(950);
  expect(camera.y).toBeCloseTo(850);
});

test('an offset is kept whole, however near the edge of the view it puts the target', () => {
  expect(
    follow({ offset: { y: -90 } })
      .run({}, 1)
      .at(-1).y,
  ).toBe(-90);
});

test('the camera of a player follows what that player owns', () => {
  const { world, camera, run } = follow({ player: 1 });
  world.spawn(Velocity, Position({ x: 70, y: 80 }), OwnedBy({ player: 1 }));
  run({}, 1 / 60);
  expect(camera).toMatchObject({ x: 70, y: 80 });
});

test("the camera's player can change, and what has no owner is player 0's", () => {
  let player = 0;
  const { world, camera, run } = follow({ player: () => player });
  world.spawn(Velocity, Position({ x: 70, y: 80 }), OwnedBy({ player: 1 }));
  expect(camera.x).toBe(1000);
  player = 1;
  run({}, 1 / 60);
  expect(camera.x).toBe(70);
});
