import { readReplay, verifyReplay } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stepped, startRun, walker } from '../../test/walker';

const RIGHT = () => ({ move: 1 });

test('any series of seeks reaches the states that were played, and shows no tick', () => {
  const { run, seen, seek } = startRun();
  const hashes = [run.sim.hash()];
  while (run.sim.tick < 400) {
    run.step();
    hashes.push(run.sim.hash());
  }
  fc.assert(
    fc.property(fc.nat(400), (tick) => {
      seek(tick);
      expect(run.sim.hash()).toBe(hashes[tick]);
    }),
    { seed: 1 },
  );
  expect(seen).toHaveLength(400);
});

test('a seek to a keyframe still has the events of its tick', () => {
  const { run, play, seek } = startRun();
  play(200);
  seek(120);
  expect(run.sim.world.events(Stepped)).toHaveLength(1);
});

test('a run that is rewound and taken over is unfair, and has a replay that holds', () => {
  let move = 1;
  const { run, play, seek } = startRun({ input: () => ({ move }) });
  play(200);
  run.takeOver();
  expect(run.isFair).toBe(true);
  seek(100);
  run.takeOver();
  move = -1;
  play(30);
  seek(0);
  seek(999);
  expect([run.isFair, run.timeline.end, run.sim.status().score]).toEqual([false, 130, 70]);
  expect(verifyReplay(walker, run.sim.replay())).toMatchObject({ ok: true, ticks: 130 });
});

test('a change of tuning is part of history: ticks before it play as they did', () => {
  const { run, play, seek } = startRun({ input: RIGHT });
  play(100);
  run.retune({ speed: 120 });
  play(100);
  expect(run.isFair).toBe(false);
  const scores = [90, 110, 0, 200].map((tick) => {
    seek(tick);
    return run.sim.status().score;
  });
  expect(scores).toEqual([90, 120, 0, 300]);
});

test('a loop repeats its inputs under the latest tuning', () => {
  const { run, play } = startRun({ input: RIGHT });
  play(100);
  run.loop = { from: 70, to: 100 };
  play(10);
  run.retune({ speed: 600 });
  play(20 + 30);
  expect([run.sim.tick, run.timeline.end, run.sim.status().score]).toEqual([100, 100, 370]);
});

test('a crash stops on the sound tick before it, with a replay that crashes again', () => {
  const { run, play, finishSeek } = startRun({ input: RIGHT, tuning: { cliff: 89.5 } });
  play(91);
  finishSeek();
  expect(run.crash.error.message).toBe('walk failed on tick 91: fell off');
  expect([run.sim.tick, run.isPaused, run.sim.snapshot().tick]).toEqual([90, true, 90]);
  const watched = startRun({ replay: readReplay(walker, run.crash.replay) });
  watched.seek(91);
  expect([watched.run.sim.tick, watched.run.crash.error.tick]).toEqual([90, 91]);
});

test('a replay stops at its end, and names the first checkpoint that differs', () => {
  const { run, play } = startRun();
  play(200);
  const file = JSON.parse(run.sim.replay());
  file.hashes[1] = 'other';
  const watched = startRun({ replay: readReplay(walker, JSON.stringify(file)) });
  watched.play(300);
  expect([watched.run.sim.tick, watched.run.isPaused]).toEqual([200, true]);
  expect(watched.run.timeline.divergedAt).toBe(120);
});

test('ticks stepped from outside start history afresh', () => {
  const { run, play, seek } = startRun({ input: RIGHT });
  for (let i = 0; i < 10; i++) run.sim.step({ move: -1 });
  play(5);
  seek(0);
  expect([run.sim.tick, run.sim.status().score]).toEqual([10, -10]);
});
