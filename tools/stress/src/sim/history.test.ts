import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';
import { createStressGame } from './game';
import { History } from './history';

test('any tick of the last ten seconds can be reached again exactly, and older ones are let go', () => {
  const sim = createSim(createStressGame(1000, { width: 1250, height: 800 }));
  const history = new History(sim);
  const hashes = new Map();
  while (sim.tick < 700) {
    sim.step();
    history.note();
    if ([101, 333, 700].includes(sim.tick)) hashes.set(sim.tick, sim.hash());
  }
  expect(history.start).toBe(100);
  for (const tick of [333, 101, 700]) {
    history.approach(tick);
    while (sim.tick < tick) sim.step();
    expect(sim.hash()).toBe(hashes.get(tick));
  }
});
