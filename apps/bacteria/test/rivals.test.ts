import { createSim, loadSim, Position } from '@playhead/core';
import {
  collectEvents,
  expectDeterministic,
  seconds,
  stepFor,
  stepUntil,
  tap,
} from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';
import { crustsOf, onRim } from '../src/sim/colonies';
import { Injected } from '../src/sim/events';
import { forecastBursts } from '../src/sim/forecast';
import { refillTime } from '../src/sim/rivals';
import { DEGREE, dishWith, idsOf, injectAt } from './dish';

const botsFor = (players) => Array.from({ length: players }, (_, player) => createBot(player));
const scoresOf = (sim) => sim.status().players.map(({ score }) => score);

/** Two colonies worth 28 each, and no more to come. */
function duel() {
  const tuning = { rivals: { colonies: 1, coloniesEach: 0 } };
  return dishWith(
    [
      [0, 19],
      [180, 19],
    ],
    { players: 2, tuning },
  );
}

function playMatch(player, start = {}) {
  const sim = createSim(game, { players: player.length, ...start });
  stepUntil(sim, () => sim.status().phase !== 'playing', { player, within: seconds(90) });
  return sim;
}

test('a colony pays whoever takes it first, and a rival who is a moment late pays nothing', () => {
  const sim = duel();
  tap(sim, [{}, injectAt(0)]);
  tap(sim, [injectAt(0)]);
  expect(scoresOf(sim)).toEqual([0, 28]);
  stepFor(sim, seconds(0.6));
  tap(sim, [injectAt(0)]);
  expect(scoresOf(sim)).toEqual([-20, 28]);
});

test('rivals who hit a colony on the same tick share it', () => {
  const sim = duel();
  tap(sim, [injectAt(0), injectAt(1)]);
  expect([scoresOf(sim), sim.status().score, idsOf(sim)]).toEqual([[14, 14], 28, [1]]);
});

test('a pipette does nothing until it has refilled, and the highest score wins a cleared dish', () => {
  const sim = duel();
  tap(sim, [{}, injectAt(0)]);
  tap(sim, [{}, injectAt(180)]);
  expect([idsOf(sim), sim.status().winners]).toEqual([[1], []]);
  stepFor(sim, seconds(refillTime(sim.world, 19 * DEGREE)));
  tap(sim, [{}, injectAt(180)]);
  expect(sim.status()).toMatchObject({ phase: 'won', winners: [1] });
});

test('five bursts lose the dish for everyone', () => {
  expect(playMatch([{}, {}, {}]).status()).toMatchObject({ phase: 'lost', lives: 0, winners: [] });
});

test.each([
  [2, 1],
  [3, 10],
  [4, 20],
])('%i bots clear level %i, and each of them scores', (players, level) => {
  const sim = playMatch(botsFor(players), { options: { level } });
  expect(sim.status().phase).toBe('won');
  expect(Math.min(...scoresOf(sim))).toBeGreaterThan(100);
});

test('colonies sprout clear of poison, so nearly all of them are there to be taken', () => {
  const sim = createSim(game, { players: 4 });
  const taken = collectEvents(sim, Injected);
  stepUntil(sim, () => sim.status().phase === 'won', { player: botsFor(4), within: seconds(90) });
  expect(taken.length).toBeGreaterThanOrEqual(45);
});

test('waiting pays against a rival who takes whatever sprouts', () => {
  const hasty = ({ world, tick }) => {
    const youngest = crustsOf(world).at(-1);
    return youngest && tick % 2 === 0 ? { aim: onRim(youngest.angle), inject: true } : {};
  };
  const [rushed, waited] = scoresOf(playMatch([hasty, createBot(1)]));
  expect(waited).toBeGreaterThan(3 * rushed);
});

test('waiting too long loses to a rival who strikes just before', () => {
  const strikingAt =
    (margin) =>
    ({ world, tick }) => {
      const [colony] = forecastBursts(world, margin).keys();
      return colony && tick % 2 === 0 ? { aim: world.get(colony, Position), inject: true } : {};
    };
  expect(playMatch([strikingAt(0.25), strikingAt(0.75)]).status().winners).toEqual([1]);
});

test('four at random are deterministic, and keep the invariants', () => {
  expect(() => expectDeterministic(game, { players: 4, seeds: 1, ticks: 200 })).not.toThrow();
});

test('a save of a match goes on exactly', () => {
  const sim = createSim(game, { players: 3 });
  stepFor(sim, 500, botsFor(3));
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) stepFor(each, 300, botsFor(3));
  expect(loaded.hash()).toBe(sim.hash());
});
