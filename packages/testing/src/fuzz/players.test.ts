import { button, createSim, defineGame, defineResource, readReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { expectDeterministic, fuzz, playScript, tap } from '../index';

const actions = { pull: button(), wave: button() };
const Rope = defineResource('Rope', { pulls: [0, 0, 0] });

function pullRope(world) {
  for (let player = 0; player < world.players; player++) {
    if (world.inputOf(player).held(actions.pull)) world.resource(Rope).pulls[player]++;
  }
}

const rope = defineGame({
  id: 'rope',
  players: { min: 1, max: 3 },
  actions,
  systems: { control: [pullRope] },
});

const frayed = {
  ...rope,
  invariants: { 'the third never pulls twice': (world) => world.resource(Rope).pulls[2] < 2 },
};

test('the fuzzer finds a bug that takes three players, and shrinks all their inputs', () => {
  const [finding] = fuzz(frayed, { seeds: 3 });
  expect(finding).toMatchObject({ kind: 'invariant', players: 3, tick: 2 });
  const pressed = readReplay(frayed, finding.replay)
    .inputsAt(1)
    .map((input) => Object.keys(input).filter((name) => input[name]));
  expect(pressed).toEqual([[], [], ['pull']]);
});

test('runs of every number of players are saved and rolled back', () => {
  const runs = [];
  fuzz(rope, { seeds: 3, ticks: 90, onProgress: (_, __, counts) => runs.push(counts) });
  expect(runs).toEqual(
    [1, 2, 3].map((players) => ({ ticks: 90, players, saves: 1, rollbacks: 1 })),
  );
});

test('"players" holds the number fixed, and one that the game lacks is refused', () => {
  expect(fuzz(frayed, { seeds: 3, players: 2, ticks: 600 })).toEqual([]);
  expect(() => fuzz(rope, { players: 4 })).toThrow('from 1 to 3 in this game, not 4');
  expect(() => expectDeterministic(rope, { players: 0 })).toThrow('from 1 to 3 in this game');
});

test('a bot is made for each player by number, and for a lone player with no argument', () => {
  const calls = [];
  const createBot = (...given) => {
    calls.push(given);
    return () => ({});
  };
  for (const players of [1, 3])
    expectDeterministic(rope, { seeds: 1, ticks: 5, players, createBot });
  expect(calls).toEqual([[], [0], [1], [2]]);
});

test('a script takes a list of inputs and bots', () => {
  const sim = createSim(rope, { players: 3 });
  playScript(sim, [[4, [{ pull: true }, undefined, ({ tick }) => ({ pull: tick < 2 })]]]);
  tap(sim, [{}, { pull: true }]);
  expect(sim.world.resource(Rope).pulls).toEqual([4, 1, 2]);
});
