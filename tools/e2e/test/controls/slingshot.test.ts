import { expect, test } from 'vitest';
import { game } from '../../../../apps/slingshot/src/sim/game';
import { bindings } from '../../../../apps/slingshot/src/view/bindings';
import { playWithDevices } from './devices';

const INTRO_TICKS = 135;

function start() {
  const player = playWithDevices(game, bindings, { level: 3 });
  player.advance(INTRO_TICKS);
  return player;
}

test('keys aim, shoot, split and drop a boulder', () => {
  const { down, up, press, advance } = start();
  down('Enter');
  const before = advance(2).loaded;
  down('ArrowUp');
  advance(15);
  up('ArrowUp');
  expect(advance(2).loaded.y).toBeGreaterThan(before.y);
  up('Enter');
  advance(2);
  press('Space');
  press('KeyL');
  expect(advance(2)).toMatchObject({ projectiles: 4, usedBoulder: true });
});

test('a gamepad aims, shoots and splits', () => {
  const { pad, advance } = start();
  pad({ 0: 1 }, { 0: 1 });
  advance(6);
  pad({ 0: 1 });
  const { loaded, sling } = advance(2);
  expect(Math.hypot(sling.x - loaded.x, sling.y - loaded.y)).toBeLessThan(108);
  pad();
  advance(2);
  pad({ 2: 1 });
  expect(advance(2).projectiles).toBe(3);
});
