import { createSim, Health, Position, scoreOf, setLives, Wave } from '@playhead/core';
import { despawnAll, stepUntil, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { Asteroid, Boss } from '../src/sim/components';
import { PlayerShot } from '../src/sim/prefabs';
import { hold, place, shipOf } from './sky';

/** Nothing in this sky moves or comes, so only the test can take a life. */
function stillSky(start = {}) {
  const still = { speed: 0 };
  return createSim(game, {
    tuning: {
      asteroid: { large: still },
      saucer: { atMost: 0 },
      storm: { interval: { min: 1000, max: 1000 } },
    },
    ...start,
  });
}

/** Clears the wave when it is this old, goes on to the next, and gives what that paid. */
function clearAfter(sim, time) {
  const { score, wave } = sim.status();
  hold(sim, time);
  despawnAll(sim.world, Asteroid);
  stepUntil(sim, () => sim.world.resource(Wave).number > wave);
  return sim.status().score - score;
}

test.each([
  [4.5, 41 * 60],
  [44.5, 60],
  [46, 0],
])('a wave cleared in %f of its 45 seconds pays %i', (time, points) => {
  expect(clearAfter(stillSky(), time)).toBe(points);
});

test('each wave without a loss multiplies the next bonus further, up to a limit', () => {
  const sim = stillSky();
  sim.retune({ bonus: { mostMultiplier: 3 } });
  expect([1, 2, 3, 4].map(() => clearAfter(sim, 0.5) / (45 * 60))).toEqual([1, 2, 3, 3]);
});

test('a lost ship leaves its wave and the next one unmultiplied', () => {
  const sim = stillSky();
  clearAfter(sim, 0.5);
  sim.world.add(shipOf(sim), Position(sim.world.get(sim.world.first(Asteroid), Position)));
  sim.step();
  expect(sim.status().lives).toBe(2);
  expect([1, 2, 3].map(() => clearAfter(sim, 0.5) / (45 * 60))).toEqual([1, 1, 2]);
});

test('a boss has 75 seconds and pays at its last hit, even the last boss', () => {
  for (const level of [5, 20]) {
    const sim = stillSky({ options: { level } });
    hold(sim, 3.5);
    const boss = theOnly(sim.world, Boss);
    const { x, y } = sim.world.get(boss, Position);
    sim.world.add(boss, Health({ current: 1 }));
    place(sim, PlayerShot, x, y);
    sim.step();
    expect(sim.status().score).toBe(5000 + 72 * 60);
  }
});

test('everyone in a team is paid, but for a pilot who is out', () => {
  const sim = stillSky({ players: 3 });
  sim.world.despawn(shipOf(sim));
  setLives(sim.world, 0, 0);
  clearAfter(sim, 0.5);
  expect([0, 1, 2].map((player) => scoreOf(sim.world, player))).toEqual([0, 2700, 2700]);
});

test('the first rules pay none', () => {
  expect(clearAfter(stillSky({ rules: 1 }), 0.5)).toBe(0);
});
