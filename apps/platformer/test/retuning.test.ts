import { createSim, tileAt } from '@playhead/core';
import { stepFor, stepUntil, tap } from '@playhead/testing';
import { expect, test } from 'vitest';
import { game } from '../src';
import { caveOf } from '../src/sim/components';
import { put } from './scenes';

const TINY = { jumpHeight: 1, airJumps: 0 };
const LOW = { jumpHeight: 25, airJumps: 0 };

test.each([
  ['tiny', 'half made', TINY, 3],
  ['tiny', 'made', TINY, 30],
  ['low', 'half made', LOW, 3],
  ['low', 'made', LOW, 30],
])(
  'a jump retuned to be %s while the next cave is %s still leads into it',
  (_, __, moves, ticks) => {
    const sim = createSim(game, { seed: 1, tuning: { cave: { roomsPerTick: 1 } } });
    put(sim, caveOf(sim.world).level.exit);
    stepFor(sim, ticks);
    sim.retune({ moves });
    stepUntil(sim, () => sim.status().level === 2);
    const { level, grid } = caveOf(sim.world);
    for (const { x, y } of [level.spawn, level.exit]) {
      expect([tileAt(grid, x, y), tileAt(grid, x, y + 1)]).toEqual([0, 1]);
    }
  },
);

test('after a jump is retuned, a retry gives the cave that is made for the new jump', () => {
  const sim = createSim(game, { seed: 1 });
  sim.retune({ moves: LOW });
  tap(sim, { reset: true });
  const madeForIt = createSim(game, { seed: 1, tuning: { moves: LOW } });
  expect(caveOf(sim.world)).toEqual(caveOf(madeForIt.world));
});
