import { createSim } from '@playhead/core';
import { expect, test } from 'vitest';
import { finish, game, playedRun } from '../../test/cart';
import { Survey } from '../history/survey';
import { changesAsCode } from './changes';
import { findEffect } from './effect';

test.each([
  [100, { speed: 9 }, { when: 'soon', tick: 101 }],
  [100, { horn: { volume: 9 } }, { when: 'soon', tick: 150 }],
  [200, { horn: { volume: 9 } }, { when: 'later' }],
  [100, { fuel: 9 }, { when: 'start' }],
  [100, { speed: -1 }, { when: 'crash', error: { system: 'drive', tick: 120 } }],
])('a retuning on tick %i of %j says when it applies', (tick, changes, effect) => {
  const run = playedRun();
  run.playhead.seek(tick);
  run.playhead.retune(changes);
  expect(finish(findEffect(run, game.tuning.defaults))).toMatchObject(effect);
  expect([run.sim.tick, run.tape.end]).toEqual([tick, 200]);
});

test('copied code holds only what changed, and gives the same tuning back', () => {
  const { tuning } = createSim(game, { tuning: { speed: 0.5, horn: { notes: [1, 7] } } });
  const code = changesAsCode(game.tuning.defaults, tuning);
  expect(code).toBe('{\n  speed: 0.5,\n  horn: {\n    notes: [1, 7],\n  },\n}');
  expect(createSim(game, { tuning: Function(`return ${code}`)() }).tuning).toEqual(tuning);
});

test.each([0, 59, 60, 61])('a retuning on tick %i is marked, in place of later ones', (tick) => {
  const run = playedRun();
  const survey = new Survey(run);
  function marksAfter(at, changes) {
    run.playhead.seek(at);
    run.playhead.retune(changes);
    const [old, fresh] = [survey, new Survey(run)].map((each) => {
      each.advance(() => false);
      return Object.fromEntries(each.retunings.texts);
    });
    expect(fresh).toEqual(old);
    return old;
  }
  expect(marksAfter(200, { fuel: 1 })).toEqual({ 200: 'fuel: 1' });
  expect(marksAfter(tick, { speed: 2 })).toEqual({ [tick]: 'speed: 2' });
  expect(marksAfter(120, { fuel: 3 })).toEqual({ [tick]: 'speed: 2', 120: 'fuel: 3' });
  expect(marksAfter(tick, { speed: 60 })).toEqual({});
});
