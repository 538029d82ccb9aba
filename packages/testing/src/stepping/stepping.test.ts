import { createSim, Position, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { Cart, cartGame, Fired } from '../../test/planted-bugs';
import {
  arrange,
  collectEvents,
  despawnAll,
  playScript,
  seconds,
  stepFor,
  stepUntil,
  tap,
  theOnly,
} from '../index';

const game = cartGame();
const placeOf = ({ world }) => world.get(theOnly(world, Cart), Position).x;

test('stepUntil stops on the first tick that meets the condition', () => {
  const sim = createSim(game);
  expect(stepUntil(sim, () => placeOf(sim) > 9.5, { player: { move: 1 } })).toBe(10);
  expect(stepUntil(sim, () => true)).toBe(0);
});

test('stepUntil gives up with the condition and the status', () => {
  const waiting = () => stepUntil(createSim(game), (sim) => sim.status().score > 0, { within: 5 });
  expect(waiting).toThrow(/after 5 ticks: .*score > 0\n.*"score":0/);
});

test('a script plays its stretches in order, by inputs or by bots', () => {
  const sim = createSim(game);
  playScript(sim, [
    [seconds(0.5), { move: 1 }],
    [5],
    [10, ({ tick }) => ({ move: tick < 40 ? -1 : 0 })],
  ]);
  expect([sim.tick, placeOf(sim)]).toEqual([45, 25]);
});

test('a count that is not whole is refused', () => {
  expect(() => stepFor(createSim(game), 0.5)).toThrow('"ticks" must be a whole number');
});

test('events are collected once each, whoever steps the sim', () => {
  const sim = createSim(game);
  const [shots, again] = [collectEvents(sim, Fired), collectEvents(sim, Fired)];
  tap(sim, { fire: true });
  sim.step({ fire: true });
  stepFor(sim, 5);
  expect(shots).toEqual([{ count: 1 }, { count: 2 }]);
  expect(again).toEqual(shots);
});

test('an arranged scene runs without the systems that it omits', () => {
  const sim = arrange(
    game,
    (world) => {
      despawnAll(world, Cart);
      world.spawn(Cart, Position({ x: 100 }), Velocity({ x: 60 }));
    },
    { omit: ['drive'] },
  );
  stepFor(sim, 3);
  expect(placeOf(sim)).toBe(103);
});

test('omitting an unknown system names the known ones', () => {
  expect(() => arrange(game, () => {}, { omit: ['driv'] })).toThrow(/"driv".*movement.*drive/);
});

test('theOnly refuses two matches', () => {
  const { world } = arrange(game, (scene) => scene.spawn(Cart));
  expect(() => theOnly(world, Cart)).toThrow('one entity with Cart, but 2 match');
});
