import { expect, test } from 'vitest';
import { createSim, defineComponent, defineGame, f64, i32, list, text } from '../../index';

const Crate = defineComponent('Crate', {
  x: f64(),
  y: f64(),
  mass: i32(),
  label: text(),
  items: list(i32()),
});
const COUNT = 2001;
const game = defineGame({
  id: 'store',
  setup(world) {
    for (let i = 0; i < COUNT; i++) world.spawn(Crate);
  },
});

test('a snapshot takes no room for the fields that are as they were', () => {
  const sim = createSim(game);
  const first = sim.snapshot();
  const unchanged = sim.snapshot();
  sim.world.store(Crate).x[7] = 1;
  const moved = sim.snapshot();
  expect(unchanged.bytesBeyond(first)).toBeLessThan(first.bytes / 3);
  const more = moved.bytesBeyond(first) - unchanged.bytesBeyond(first);
  expect(more / (8 * COUNT)).toBeCloseTo(1, 1);
});

test.each([
  ['x', -0],
  ['y', Number.NaN],
  ['y', Number.MIN_VALUE],
  ['mass', 1],
  ['label', 'fragile'],
  ['items', [4]],
])('a change of %s to %o is in the next snapshot, and not in the last', (field, value) => {
  for (const entity of [1, COUNT]) {
    const sim = createSim(game);
    const column = sim.world.store(Crate)[field];
    const old = column[entity];
    const before = sim.snapshot();
    column[entity] = value;
    const after = sim.snapshot();
    sim.restore(before);
    expect(column[entity]).toEqual(old);
    const again = sim.snapshot();
    sim.restore(after);
    expect(column[entity]).toEqual(value);
    sim.restore(again);
    expect(column[entity]).toEqual(old);
  }
});
