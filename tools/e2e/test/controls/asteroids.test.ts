import { expect, test } from 'vitest';
import { game } from '../../../../apps/asteroids/src/sim/game';
import { bindings } from '../../../../apps/asteroids/src/view/bindings';
import { playWithDevices } from './devices';

function expectFlyingAndFiring({ ship, bullets }, side) {
  expect(ship.speed).toBeGreaterThan(100);
  expect(Math.sign(ship.x)).toBe(side);
  expect(bullets).toBeGreaterThan(0);
}

test('keys turn, fly and fire', () => {
  const { down, advance } = playWithDevices(game, bindings);
  for (const key of ['KeyW', 'Space', 'ArrowRight']) down(key);
  expectFlyingAndFiring(advance(20), 1);
});

test('the down arrow sets off a bomb, which reaches the nearest rocks', () => {
  const { down, advance } = playWithDevices(game, bindings);
  expect(advance(240)).toMatchObject({ score: 0, lives: 3 });
  down('ArrowDown');
  expect(advance(30).score).toBeGreaterThan(0);
});

test('a gamepad turns, flies and fires', () => {
  const { pad, advance } = playWithDevices(game, bindings);
  pad({ 0: 1, 6: 1 }, { 0: -1 });
  expectFlyingAndFiring(advance(20), -1);
});
