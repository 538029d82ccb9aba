import { createSim, Health, loadSim, Position, Safe } from '@playhead/core';
import { seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Boss, beagleOf, caveOf, Heart, Shot, Visit } from '../src/sim/components';
import { TILE } from '../src/sim/tuning';
import { put } from './scenes';

const bossOf = ({ world }) => world.first(Boss);
const moodOf = (sim) => sim.world.get(bossOf(sim), Boss).mood;
const healthOf = (sim) => sim.world.get(bossOf(sim), Health).current;

function goToDoor(sim) {
  for (let player = 0; player < sim.world.players; player++)
    put(sim, caveOf(sim.world).level.exit, player);
}

/** One hit, and no wait for it. Whole fights are in tools/e2e/servers. */
const BRIEF = { hits: 1, cruise: 0 };

/** A boss in every level keeps the cave small. */
function lair({ level = 1, players = 1, boss = {} } = {}) {
  const sim = createSim(game, {
    players,
    options: { level },
    tuning: { boss: { every: 1, ...boss } },
  });
  goToDoor(sim);
  return sim;
}

function makeSafe(sim) {
  sim.world.add(beagleOf(sim.world), Safe({ seconds: 99 }));
  return sim;
}

function dropOnBoss(sim) {
  const { x, y } = sim.world.get(bossOf(sim), Position);
  put(sim, { x: x / TILE - 0.5, y: y / TILE - 2 });
  stepFor(sim, 15);
}

function beatBoss(sim) {
  const player = Array.from({ length: sim.world.players }, (_, player) => createBot(player));

  stepUntil(sim, () => bossOf(sim) === undefined, { player, within: seconds(120) });
}

test('the door is barred while the boss flies', () => {
  const sim = lair();
  stepFor(sim, 30);
  expect(sim.world.resource(Visit).stage).toBe('exploring');
});

test('the boss can be hit only once it has crashed', () => {
  const sim = makeSafe(lair());
  dropOnBoss(sim);
  expect(healthOf(sim)).toBe(3);
  goToDoor(sim);
  stepUntil(sim, () => moodOf(sim) === 'dazed');
  dropOnBoss(sim);
  expect([healthOf(sim), moodOf(sim)]).toEqual([2, 'rising']);
});

test.each([
  [1, 3, 1],
  [2, 4, 3],
  [3, 5, 1],
  [4, 6, 3],
])('boss number %i takes %i hits, and fires %i shots at once', (level, hits, shots) => {
  const sim = makeSafe(lair({ level }));
  stepUntil(sim, () => sim.world.query(Shot).length > 0);
  expect([healthOf(sim), sim.world.query(Shot).length]).toEqual([hits, shots]);
});

test.each([1, 2])(
  '%i can beat it through input alone, for a new heart and the way on',
  (players) => {
    const sim = lair({ players, boss: BRIEF });
    beatBoss(sim);
    expect(sim.status().maxHearts).toBe(4);
    expect(sim.status().score).toBeGreaterThanOrEqual(100);
    goToDoor(sim);
    stepUntil(sim, () => sim.status().level === 2, { within: seconds(2) });
  },
);

test.each([
  [1, 0],
  [2, 1],
  [3, 2],
  [4, 2],
])('boss number %i has %i hearts by its door, and no more after a retry', (level, hearts) => {
  const sim = lair({ level });
  tap(sim, { reset: true });
  goToDoor(sim);
  stepFor(sim, 30);
  expect(sim.world.query(Heart)).toHaveLength(hearts);
});

test("a late boss's cave has under two thirds of the aliens that it would have without one", () => {
  const [guards, usual] = [3, 4].map(
    (every) => lair({ level: 3, boss: { every, guards: { from: 3 } } }).status().enemies,
  );
  expect(guards).toBeGreaterThan(0);
  expect(guards).toBeLessThan((usual * 2) / 3);
});

test('beating it again after a retry adds no second heart', () => {
  const sim = lair({ boss: BRIEF });
  beatBoss(sim);
  tap(sim, { reset: true });
  goToDoor(sim);
  beatBoss(sim);
  expect(sim.status().maxHearts).toBe(4);
});

test('a save from the middle of the fight goes on exactly', () => {
  const sim = makeSafe(lair({ level: 2 }));
  stepUntil(sim, () => sim.world.query(Shot).length > 0);
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) stepFor(each, seconds(5), { move: 0.2 });
  expect(loaded.hash()).toBe(sim.hash());
});
