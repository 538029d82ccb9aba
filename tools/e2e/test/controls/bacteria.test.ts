import { expect, test } from 'vitest';
import { game } from '../../../../apps/bacteria/src/sim/game';
import { bindings } from '../../../../apps/bacteria/src/view/bindings';
import { playWithDevices } from './devices';

/** Injects until no colony is left, and expects a win with no miss. */
function clearDish({ sim }, inject) {
  for (let before = sim.status(); before.phase === 'playing'; before = sim.status()) {
    inject(before.colonies[0]);
    expect(sim.status().score).toBeGreaterThan(before.score);
  }
  expect(sim.status()).toMatchObject({ phase: 'won', lives: 2 });
}

/** Runs `limit` ticks at most, until the pipette is over some colony. */
function slideToColony({ sim, advance }, limit) {
  for (let tick = 0; tick < limit; tick += 2) {
    const { colonies } = advance(2);
    const aim = sim.world.input.point(game.actions.aim);
    if (colonies.some(({ x, y }) => Math.hypot(x - aim.x, y - aim.y) < 32)) return true;
  }
  return false;
}

test('the arrows slide the pipette round the rim, and Space clears a dish', () => {
  const player = playWithDevices(game, bindings);
  const clockwise = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
  let turn = 0;
  clearDish(player, () => {
    for (let isThere = false; !isThere && turn < 100; ) {
      const key = clockwise[turn % 4];
      player.down(key);
      isThere = slideToColony(player, 20);
      player.up(key);
      if (!isThere) turn++;
    }
    player.press('Space');
    player.advance(2);
  });
});

test('the stick points the pipette, and A clears a dish', () => {
  const player = playWithDevices(game, bindings);
  clearDish(player, ({ x, y }) => {
    player.pad({}, { 0: x / 300, 1: y / 300 });
    expect(slideToColony(player, 120)).toBe(true);
    player.pad({ 0: 1 });
    player.advance(1);
    player.pad();
    player.advance(1);
  });
});
