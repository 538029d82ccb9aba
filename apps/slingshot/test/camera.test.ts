import { createSim, Position } from '@playhead/core';
import { seconds } from '@playhead/testing';
import { expect, test, vi } from 'vitest';
import { createBot, game } from '../src';
import { Enemy, InFlight, Projectile } from '../src/sim/components';
import { aimFor } from '../src/sim/sling';
import { workCamera } from '../src/view/camera';

// PixiJS doesn't load in Node, and the camera needs none of it.
vi.mock('@playhead/render', async () => ({
  ...(await import('../../../packages/render/src/shots/shots')),
  ...(await import('../../../packages/render/src/animation/motion')),
}));

/** A level with a camera, drawn once after each tick. */
function filmed(level, size = { width: 1280, height: 720 }) {
  const sim = createSim(game, { options: { level } });
  const { world } = sim;
  const camera = { x: 0, y: 0, zoom: 1, angle: 0 };
  const listeners = [];
  const film = { sim, camera };
  workCamera({
    world,
    size,
    camera,
    on: (type, listener) => listeners.push(() => world.events(type).forEach(listener)),
    onTick: (listener) => listeners.push(() => listener(world)),
    onFrame: (listener) => listeners.push(() => listener({ dt: world.dt })),
    onReset: () => {},
    placeOf: (entity) => world.get(entity, Position),
    setPointerMapping: (toWorld) => Object.assign(film, { toWorld }),
  });
  return Object.assign(film, {
    shows: ({ x }) => Math.abs(x - camera.x) * camera.zoom < size.width / 2,
    step(input) {
      sim.step(input);
      for (const listener of listeners) listener();
    },
  });
}

test("the wide level's intro visits every enemy, and the camera then returns to the sling", () => {
  const { sim, step, shows } = filmed(8);
  const unseen = new Set(sim.world.query(Enemy).map((enemy) => sim.world.get(enemy, Position)));
  step();
  expect([...unseen].filter(shows)).toHaveLength(1);
  while (!sim.status().canShoot) {
    step();
    for (const place of unseen) if (shows(place)) unseen.delete(place);
  }
  expect([unseen.size, shows(sim.status().sling)]).toEqual([0, false]);
  for (let i = 0; i < seconds(1); i++) step();
  expect(shows(sim.status().sling)).toBe(true);
});

test('the camera follows a shot to its impact and back to the sling, with no jump', () => {
  const { sim, camera, step, shows } = filmed(8);
  const { world } = sim;
  const bot = createBot();
  while (sim.status().projectiles === 0) step(bot(sim));
  const star = world.first(InFlight);
  while (!world.get(star, Projectile).hasHit) {
    step();
    expect(shows(world.get(star, Position))).toBe(true);
  }
  const impact = world.get(star, Position);
  for (let i = 0; i < seconds(5); i++) {
    const { x } = camera;
    step();
    expect(Math.abs(camera.x - x)).toBeLessThan(40);
    if (i === seconds(1)) expect([shows(impact), shows(sim.status().sling)]).toEqual([true, false]);
  }
  expect(shows(sim.status().sling)).toBe(true);
});

test("the pointer's aim stays put while the camera moves", () => {
  const film = filmed(8);
  const before = film.toWorld({ x: 150, y: 420 });
  for (let i = 0; i < seconds(4); i++) film.step();
  expect(film.camera.x).toBeGreaterThan(1200);
  expect(film.toWorld({ x: 150, y: 420 })).toEqual(before);
});

const PHONE = { width: 1210, height: 2618 };
const placesOfGrumps = ({ world }) => world.query(Enemy).map((enemy) => world.get(enemy, Position));

test.each([1, 3, 10, 17, 24, 30])(
  'on an upright phone, level %i shows every grump 24 pixels wide or more',
  (level) => {
    const { sim, camera, step, shows } = filmed(level, PHONE);
    for (let i = 0; i < seconds(3.2); i++) step();
    for (const input of [{}, { pull: true, aim: aimFor(sim.world, 0.8, 1) }]) {
      for (let i = 0; i < seconds(1); i++) step(input);
      expect((48 * camera.zoom * 390) / PHONE.width).toBeGreaterThanOrEqual(24);
      expect(placesOfGrumps(sim).filter((place) => !shows(place))).toEqual([]);
    }
  },
);

test('on an upright phone, the camera of a wide level stays close and looks where the aim is', () => {
  const { sim, camera, step, shows } = filmed(8, PHONE);
  const [near, , far] = placesOfGrumps(sim);
  for (let i = 0; i < seconds(8); i++) step();
  expect([shows(near), shows(far)]).toEqual([true, false]);
  for (let i = 0; i < seconds(1); i++) step({ pull: true, aim: aimFor(sim.world, 0.6, 1) });
  expect([shows(near), shows(far)]).toEqual([false, true]);
  expect(camera.zoom).toBeGreaterThan(1.5);
});
