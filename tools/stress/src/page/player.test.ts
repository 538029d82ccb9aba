import { expect, test } from 'vitest';
import { createStressGame } from '../sim/game';
import { Player } from './player';

test('any tick of the last ten seconds can be reached again exactly, and older ones are let go', () => {
  const game = createStressGame(1000, { width: 1250, height: 800 });
  const player = new Player(game, { show() {}, afterTick() {} }, { time: (work) => work() });
  const { sim, timeline } = player;
  const hashes = new Map();
  while (sim.tick < 700) {
    player.advance(1 / 60);
    if ([101, 333, 700].includes(sim.tick)) hashes.set(sim.tick, sim.hash());
  }
  expect(timeline.start).toBeGreaterThan(90);
  expect(timeline.start).toBeLessThanOrEqual(100);
  for (const tick of [333, 101, 700]) {
    player.setMode('paused', tick);
    while (sim.tick !== tick) player.advance(1 / 60);
    expect(sim.hash()).toBe(hashes.get(tick));
  }
});
