import { expect, test } from 'vitest';
import { CANCELLED, choose, chooser, chosen, createSim, defineGame, MAX_CHOICES } from '../..';

const actions = { pick: chooser() };

test('every choice arrives as it was made, and lasts for one tick', () => {
  const sim = createSim(defineGame({ id: 'picker', actions }));
  for (let index = CANCELLED; index < MAX_CHOICES; index++) {
    sim.step({ pick: choose(index) });
    expect(chosen(sim.world, actions.pick)).toBe(index);
  }
  sim.step();
  expect(chosen(sim.world, actions.pick)).toBeUndefined();
});

test.each([100, -2, 0.5, Number.NaN])('a choice of %d is refused, with the limit', (index) => {
  expect(() => choose(index)).toThrow('from 0 to 99');
});
