import { findDifference, momentsOf, withTrace } from '@playhead/timeline';
import { expect, test } from 'vitest';
import { finish, game, playedRun, runOn } from '../../test/cart';
import { fieldNamed, watchOf } from '../state/field';
import { branchRival, momentsOfRun, replayRival, secondPlay } from './rivals';

const compare = (run, rival) =>
  finish(findDifference(momentsOfRun(run, rival.from), rival.moments()));

function retunedBranch(run, changes) {
  run.playhead.seek(100);
  const branch = run.playhead.branch();
  branch.retune(changes);
  return branch;
}

test('a branch parts from its original on the tick when the change first shows', () => {
  const run = playedRun();
  const branch = runOn(retunedBranch(run, { horn: { volume: 4 } }));
  expect(compare(branch, branchRival(branch, { number: 0, run }))).toEqual({
    tick: 150,
    agreedAt: 149,
    fields: [{ name: 'Cart.noise', one: '4', other: '1' }],
  });
  expect(compare(run, secondPlay(run))).toBeUndefined();
  expect([run.sim.tick, branch.sim.tick]).toEqual([100, 100]);
});

test('a file is compared by its trace if it has one, and a field that differs can be watched', () => {
  const run = playedRun();
  const text = run.sim.replay();
  const traced = withTrace(text, momentsOf(retunedBranch(run, { speed: 0 }), 90, 110));
  expect(compare(run, replayRival(game, 'plain', text))).toBeUndefined();
  const { tick, fields } = compare(run, replayRival(game, 'traced', traced));
  run.playhead.seek(tick);
  const { world } = run.sim;
  const watched = fields.map(({ name }) => String(watchOf(fieldNamed(name, world), game)(world)));
  expect([tick, watched]).toEqual([101, fields.map(({ one }) => one)]);
  expect(() => replayRival(game, 'cut', text.slice(0, 50))).toThrow('cut short');
});
