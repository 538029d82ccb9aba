import { createSim, loadSim, readReplay, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { play, rover, scoreAt, startTimeline } from '../../test/rover';
import { createTimeline } from '../index';

function watch(game, text) {
  const replay = readReplay(game, text);
  return createTimeline(createSim(game, { ...replay.start, record: true }), { replay });
}

test('a run that is rewound and retuned has a replay, which verifies and scrubs', () => {
  const timeline = play(startTimeline(), 200);
  timeline.seek(120);
  timeline.retune({ speed: 3 });
  timeline.seek(200);
  const text = play(timeline, 50).sim.replay();
  expect(verifyReplay(rover, text)).toMatchObject({ ok: true, ticks: 250 });

  const watched = watch(rover, text);
  const scores = [250, 121, 120, 10, 190].map((tick) => scoreAt(watched, tick));
  expect([scores, watched.divergedAt]).toEqual([[510, 123, 120, 10, 330], undefined]);
});

test('a timeline works from a loaded save, and the replay still holds the whole run', () => {
  const timeline = createTimeline(loadSim(rover, play(startTimeline(), 100).sim.save()));
  play(timeline, 100).seek(149);
  timeline.record({ move: -1 });
  play(timeline, 50);
  expect([timeline.start, scoreAt(timeline, 0), scoreAt(timeline.fork(), 200)]).toEqual([
    100, 100, 198,
  ]);
  timeline.seek(200);
  expect(verifyReplay(rover, timeline.sim.replay())).toMatchObject({ ok: true, ticks: 200 });
});

test('newer code goes on with the later inputs, and its replay starts where it took over', () => {
  const old = play(startTimeline(), 200);
  old.seek(90);
  const newer = {
    ...rover,
    systems: { control: [...rover.systems.control, ...rover.systems.control] },
  };
  const sim = createSim(newer, { ...old.sim.start, from: old.sim.snapshot(), record: true });
  const timeline = old.continueOn(sim);
  expect([timeline.start, timeline.end, scoreAt(timeline, 200)]).toEqual([90, 200, 310]);
  expect(verifyReplay(newer, sim.replay())).toMatchObject({ ok: true, ticks: 200 });

  const watched = watch(newer, sim.replay());
  const scores = [200, 0, 130].map((tick) => scoreAt(watched, tick));
  expect([watched.start, scores, watched.divergedAt]).toEqual([90, [310, 90, 170], undefined]);
  expect(scoreAt(watched.fork(), 150)).toBe(210);
});

test('newer code is not given the inputs of an action that it has dropped', () => {
  const old = play(startTimeline(), 5, { move: 1, dig: true });
  const newer = { ...rover, actions: { move: rover.actions.move }, systems: {} };
  expect(old.continueOn(createSim(newer)).inputsAt(3)[0]).toEqual({ move: 1 });
});
