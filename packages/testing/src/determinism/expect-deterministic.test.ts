import { Position, Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { Cart, cartGame, Shots, withHiddenState } from '../../test/planted-bugs';
import { expectDeterministic } from '../index';

const check = (game, options) => () => expectDeterministic(game, options);

test('a sound game passes', () => {
  expect(check(cartGame())).not.toThrow();
});

test('module state is named by its first tick, system and component', () => {
  expect(check(withHiddenState())).toThrow(
    'on tick 150, after system leakFuel, in component Cart.',
  );
});

test('it is named in a crowded world too, where systems are not watched at first', () => {
  const setup = (world) => {
    for (let i = 0; i < 250; i++) world.spawn(Cart, Position, Velocity);
  };
  expect(check({ ...withHiddenState(), setup })).toThrow('on tick 150, after system leakFuel');
});

test('state that acts only once in a process is named', () => {
  let isGiven = false;
  const game = cartGame(function giveBonus(world) {
    if (world.tick !== 400 || isGiven) return;
    isGiven = true;
    world.resource(Shots).count += 100;
  });
  expect(check(game)).toThrow('on tick 400, after system giveBonus, in resource Shots.');
});

test('state that is kept per world, but outside it, is found', () => {
  const ages = new WeakMap();
  const game = cartGame(function age(world) {
    ages.set(world, (ages.get(world) ?? 0) + 1);
    world.store(Cart).fuel[1] = ages.get(world);
  });
  expect(check(game)).toThrow('after system age, in component Cart.');
});

test('Math.random in setup is found on tick 0', () => {
  const setup = (world) => world.spawn(Cart({ fuel: Math.random() }));
  expect(check(cartGame(undefined, { setup }))).toThrow('tick 0, after setup, in component Cart.');
});

test('a score that only the status shows is found', () => {
  let score = 0;
  const game = cartGame(() => score++, { status: () => ({ phase: 'playing', score }) });
  expect(check(game)).toThrow('in status.');
});

test('a resource whose copy loses something is named', () => {
  const Lossy = { ...Shots, name: 'Lossy', copy: () => ({ count: 0 }) };
  const game = cartGame((world) => world.resource(Lossy).count++);
  expect(check(game)).toThrow('after a snapshot is restored, in resource Lossy.');
});

test('a bot that writes to the world is blamed, and no system', () => {
  const createBot = () => (sim) => ({ fire: sim.world.store(Cart).fuel[1]-- > 0 });
  expect(check(cartGame(), { createBot })).toThrow(/tick 1, before any system.*A bot/);
});

test('a throw in one run alone is a difference', () => {
  let calls = 0;
  const game = cartGame(function wearOut() {
    if (++calls > 100) throw new Error('Worn out');
  });
  expect(check(game)).toThrow(/after system wearOut.*Worn out/);
});
