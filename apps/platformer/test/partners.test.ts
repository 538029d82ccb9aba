import { createSim, damage, Health, loadSim, Position, verifyReplay } from '@playhead/core';
import { expectDeterministic, seconds, stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { ROOM } from '../src/sim/cave/layout';
import { beagleOf, caveOf, Fainted } from '../src/sim/components';
import { TreasurePrefab } from '../src/sim/prefabs';
import { roomRowOf } from '../src/sim/systems/stocking';
import { addEnemy, beagle, FLOOR_ROW, goThroughDoor, hall, put } from './scenes';

const heartsOf = (sim) => sim.status().players.map(({ hearts }) => hearts);
const scoresOf = (sim) => sim.status().players.map(({ score }) => score);
const bots = () => [createBot(0), createBot(1)];

/** Lets an enemy take a beagle's last heart in the hall. */
function strikeDown(sim, player) {
  sim.world.add(beagleOf(sim.world, player), Health({ current: 1 }));
  const enemy = addEnemy(sim, Math.floor(beagle(sim, player).x / 16));
  stepUntil(sim, () => heartsOf(sim)[player] === 0);
  sim.world.despawn(enemy);
  stepFor(sim, seconds(1));
}

/** A real cave, in which player 1 has fainted at the start. */
function caveWithOneDown() {
  const sim = createSim(game, { players: 2 });
  damage(sim.world, beagleOf(sim.world, 1), 3);
  sim.world.add(beagleOf(sim.world, 1), Fainted);
  return sim;
}

function dropTreasureOn(sim, player) {
  const { x, y } = beagle(sim, player);
  sim.world.spawn(TreasurePrefab, Position({ x, y }));
  stepFor(sim, 2);
}

test("one beagle's dash scores for it, and doesn't protect the other", () => {
  const sim = hall({ players: 2 });
  addEnemy(sim, 32);
  stepFor(sim, 2, [{}, { move: 1 }]);
  addEnemy(sim, 10);
  stepFor(sim, 12, [{}, { move: 1, dash: true }]);
  expect([scoresOf(sim), heartsOf(sim)]).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test('a fainted beagle neither moves nor collects, and the run goes on until both have fainted', () => {
  const sim = hall({ players: 2 });
  strikeDown(sim, 0);
  const { x } = beagle(sim);
  stepFor(sim, seconds(2), { move: 1 });
  dropTreasureOn(sim, 0);
  expect([beagle(sim).x, sim.status().score, sim.status().phase]).toEqual([x, 0, 'playing']);
  strikeDown(sim, 1);
  stepFor(sim, seconds(1));
  expect(sim.status().phase).toBe('lost');
});

test('a beagle revives its partner by staying near, and not by running past', () => {
  const sim = hall({ players: 2 });
  strikeDown(sim, 1);
  stepFor(sim, seconds(5), { move: 1 });
  expect(heartsOf(sim)).toEqual([3, 0]);
  put(sim, { x: Math.floor(beagle(sim, 1).x / 16), y: FLOOR_ROW });
  stepFor(sim, seconds(1));
  expect(heartsOf(sim)).toEqual([3, 1]);
});

test('a fainted beagle that is left above a shaft comes down to its partner', () => {
  const sim = caveWithOneDown();
  const { level } = caveOf(sim.world);
  put(
    sim,
    level.enemies.find(({ y }) => y >= level.spawn.y + ROOM.rows),
  );
  stepFor(sim, seconds(1));
  expect(roomRowOf(sim.world, beagleOf(sim.world, 1))).toBeGreaterThan(0);
});

test('the first through the door takes the other along, awake', () => {
  const sim = caveWithOneDown();
  goThroughDoor(sim);
  expect(heartsOf(sim)).toEqual([3, 1]);
  expect(Math.abs(beagle(sim, 0).x - beagle(sim, 1).x)).toBe(16);
});

test("starting again takes both players, and puts back each one's score", () => {
  const sim = createSim(game, { players: 2 });
  dropTreasureOn(sim, 1);
  const { score } = sim.status();
  tap(sim, { reset: true });
  expect([score > 0, sim.status().score]).toEqual([true, score]);
  stepFor(sim, 5, { reset: true });
  sim.step([{ reset: true }, { reset: true }]);
  expect([scoresOf(sim), sim.status().score]).toEqual([[0, 0], 0]);
});

test('the bot goes back for a fainted partner', () => {
  const sim = createSim(game, { players: 2 });
  stepFor(sim, seconds(1.5), createBot(0));
  damage(sim.world, beagleOf(sim.world, 1), 3);
  sim.world.add(beagleOf(sim.world, 1), Fainted);
  expect(Math.abs(beagle(sim, 0).x - beagle(sim, 1).x)).toBeGreaterThan(64);
  stepUntil(sim, () => heartsOf(sim)[1] === 1, { player: bots(), within: seconds(10) });
  expect(sim.status().level).toBe(1);
});

test('two bots get through the door, and a save and the replay of that hold', () => {
  const sim = createSim(game, { players: 2, record: true });
  stepUntil(sim, () => sim.status().level === 2, { player: bots(), within: seconds(200) });
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) stepFor(each, 90, [{ move: 1 }, { move: -1, jump: true }]);
  expect(loaded.hash()).toBe(sim.hash());
  expect(verifyReplay(game, loaded.replay())).toMatchObject({ ok: true, status: { level: 2 } });
});

test('two at random are deterministic, and keep every invariant', () => {
  expect(() => expectDeterministic(game, { players: 2, seeds: 1, ticks: 110 })).not.toThrow();
});
