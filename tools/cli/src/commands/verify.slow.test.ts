import { expect, test } from 'vitest';
import { project } from '../../test/playhead';

/** A game that adds `gain` to a sum on tick 70. */
const adding = (gain) => `import { defineGame, defineResource } from '@playhead/core';
const Sum = defineResource('Sum', { total: 0 });
let calls = 1;
function add(world) {
  if (world.tick === 70) world.resource(Sum).total += ${gain};
}
export const game = defineGame({ id: 'sum', systems: { settle: [add] },
  status: (world) => ({ phase: 'playing', score: world.resource(Sum).total }) });
export const createBot = () => () => ({});`;

test('verify names the first tick and field, from another build, a trace or a second run', () => {
  const { playhead } = project({
    'old.ts': adding('1'),
    'new.ts': adding('2'),
    'leaky.ts': adding('++calls'),
  });
  playhead('sim old.ts --ticks 130 --out a.json');
  const saying = (text) => ({ status: 1, stdout: expect.stringContaining(text) });
  expect(playhead('verify new.ts a.json --against old.ts --out b.json')).toMatchObject(
    saying('first differ on tick 70:\n  Sum.total is 2 here, and 1 in the other'),
  );
  expect(playhead('verify new.ts b.json')).toMatchObject(
    saying(`It still held on tick 60
This run and the recorded one first differ on tick 70:
  Sum.total is 2 here, and 1 as recorded
It ends differently:
  status.score is 2 here, and 1 as recorded`),
  );
  expect(playhead('verify leaky.ts a.json')).toMatchObject(
    saying('Two runs of this game first differ on tick 70:\n  Sum.total is'),
  );
});
