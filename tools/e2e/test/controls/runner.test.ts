import { expect, test } from 'vitest';
import { game } from '../../../../apps/runner/src/sim/game';
import { bindings } from '../../../../apps/runner/src/view/bindings';
import { playWithDevices } from './devices';

test('every key and cheat works', () => {
  const { press, advance } = playWithDevices(game, bindings);
  for (const [key, expected] of [
    ['Space', { airborne: true, ability: 9 }],
    ['KeyQ', { ability: 4 }],
    ['ArrowLeft', { lane: 0 }],
    ['KeyD', { lane: 1 }],
    ['ArrowRight', { lane: 2 }],
    ['KeyA', { lane: 1 }],
    ['KeyG', { health: 6 }],
    ['KeyH', { health: 5 }],
    ['KeyJ', { ability: 5 }],
    ['KeyK', { ability: 4 }],
    ['KeyL', { invincible: true }],
    ['KeyL', { invincible: false }],
  ]) {
    press(key);
    expect(advance(3), key).toMatchObject(expected);
  }
});

test('a gamepad steers, jumps and fires', () => {
  const { pad, advance } = playWithDevices(game, bindings);
  for (const [buttons, axes, expected] of [
    [{ 14: 1 }, {}, { lane: 0 }],
    [{}, { 0: 1 }, { lane: 1 }],
    [{ 0: 1 }, {}, { airborne: true, ability: 9 }],
    [{ 2: 1 }, {}, { ability: 4 }],
  ]) {
    pad(buttons, axes);
    expect(advance(3)).toMatchObject(expected);
  }
});
