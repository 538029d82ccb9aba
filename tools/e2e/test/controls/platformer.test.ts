import { expect, test } from 'vitest';
import { game } from '../../../../apps/platformer/src/sim/game';
import { bindings } from '../../../../apps/platformer/src/view/bindings';
import { playWithDevices } from './devices';

/** Jumps and runs at once, retries and dashes. `hold` holds the actions named, and no others. */
function playEveryAction({ advance }, hold) {
  const { player: spawn } = advance(10);
  hold('jump', 'right');
  const { player } = advance(15);
  expect(spawn.y - player.y).toBeGreaterThan(12);
  expect(player.x - spawn.x).toBeGreaterThan(12);
  hold('retry');
  expect(advance(90).player).toEqual(spawn);
  hold('dash');
  expect(Math.abs(advance(20).player.x - spawn.x)).toBeGreaterThan(45);
}

test('keys jump, run, retry and dash', () => {
  const player = playWithDevices(game, bindings);
  const keys = { jump: 'Space', right: 'KeyD', dash: 'ShiftLeft', retry: 'KeyR' };
  playEveryAction(player, (...actions) => {
    for (const key of Object.values(keys)) player.up(key);
    for (const action of actions) player.down(keys[action]);
  });
});

test('a gamepad jumps, runs, retries and dashes', () => {
  const player = playWithDevices(game, bindings);
  playEveryAction(player, (...actions) => {
    const value = (action) => Number(actions.includes(action));
    player.pad({ 0: value('jump'), 2: value('dash'), 3: value('retry') }, { 0: value('right') });
  });
});
