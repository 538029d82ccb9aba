import { createWorld, Position, Teleported, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { followCamera } from './follow';

function follow(options, pixelArt = false) {
  const world = createWorld();
  const hero = world.spawn(Velocity, Position({ x: 1000, y: 1000 }));
  const heard = new Map();
  const camera = { x: 0, y: 0, zoom: 1 };
  const stage = {
    world,
    camera,
    pixelArt,
    pixelScale: 3,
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
        pixels: Math.round(place.x * 3) - Math.round(camera.x * 3),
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

test('in pixel art a steadily running target keeps to one screen pixel', () => {
  const frames = follow({}, true).run({ x: 127.3 }, 4, 144).slice(300);
  expect(new Set(frames.map(({ pixels }) => pixels)).size).toBe(1);
});
