import {
  addScore,
  CANCELLED,
  choose,
  createSim,
  Health,
  loadSim,
  modeOf,
  Position,
  teleport,
  verifyReplay,
} from '@playhead/core';
import { arrange, fuzz, seconds, stepFor, stepUntil, tap, theOnly } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { Gate, Hero, Keeper, Menu, Owned, Place } from '../src/sim/components';
import { Tuning } from '../src/sim/tuning';

const { hero, points } = Tuning.defaults;

function walkInto(sim, kind) {
  const { x, y } = sim.world.get(theOnly(sim.world, kind), Position);
  teleport(sim.world, theOnly(sim.world, Hero), { x, y: y + 20 });
  stepFor(sim, seconds(0.3), { walk: { x: 0, y: -1 } });
}

test("the gate opens only to the keeper's key", () => {
  const sim = createSim(game);
  walkInto(sim, Gate);
  expect(modeOf(sim.world, Place)).toBe('Glade');
  walkInto(sim, Keeper);
  tap(sim, { pick: choose(0) });
  tap(sim, { pick: choose(0) });
  walkInto(sim, Gate);
  expect(modeOf(sim.world, Place)).toBe('Barrow');
});

test('time stands still until a gift is chosen', () => {
  const sim = arrange(game, (world) => addScore(world, points.firstGift));
  sim.step();
  const { time } = sim.world;
  stepFor(sim, seconds(1), { pick: choose(CANCELLED) });
  expect(sim.world.time).toBe(time);
  tap(sim, { pick: choose(2) });
  expect([modeOf(sim.world, Menu), sim.status().hearts]).toEqual(['closed', hero.hearts + 1]);
});

test('a potion is drunk only by a hero who is hurt', () => {
  const sim = arrange(game, (world) => Object.assign(world.resource(Owned), { potion: 1 }));
  tap(sim, { bag: true });
  tap(sim, { pick: choose(0) });
  expect(sim.world.resource(Owned).potion).toBe(1);
  sim.world.add(theOnly(sim.world, Hero), Health({ current: 1 }));
  tap(sim, { pick: choose(0) });
  expect([sim.world.resource(Owned).potion, sim.status().hearts]).toEqual([0, 4]);
});

test('the bot wins, and its run saves, loads and replays exactly', () => {
  const sim = createSim(game, { seed: 1, record: true });
  const player = createBot();
  stepUntil(sim, () => modeOf(sim.world, Place) === 'Barrow', { player });
  stepFor(sim, seconds(5), player);
  const loaded = loadSim(game, sim.save());
  stepFor(sim, seconds(2), player);
  stepFor(loaded, seconds(2), player);
  expect(loaded.hash()).toBe(sim.hash());
  stepUntil(loaded, () => loaded.status().phase !== 'playing', { player, within: seconds(300) });
  expect(loaded.status().phase).toBe('won');
  expect(verifyReplay(game, loaded.replay()).ok).toBe(true);
}, 30_000);

test('careless play breaks nothing', () => {
  expect(fuzz(game, { seeds: 2, ticks: seconds(10), createBot })).toEqual([]);
}, 30_000);
