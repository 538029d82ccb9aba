import { createSim, readReplay, SystemError, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { countTicks, Moved, play, rover, scoreAt, startTimeline } from '../../test/rover';
import { createTimeline } from '../index';

test('a seek to a snapshot still has the events of its tick', () => {
  const timeline = play(startTimeline(), 200);
  timeline.seek(120);
  expect(timeline.sim.world.events(Moved)).toHaveLength(1);
});

test('a seek that runs out of time goes on where it stopped', () => {
  const timeline = play(startTimeline(), 200);
  const results = [];
  const ticks = countTicks(timeline, () => {
    while (!results.at(-1)) results.push(timeline.seek(63, () => true));
  });
  expect([results, ticks, timeline.sim.tick]).toEqual([[false, false, true], 3, 63]);
});

test('history keeps what an input held, though its object is used again', () => {
  const input = { aim: { x: 0, y: 0 }, dig: false };
  const timeline = play(startTimeline(), 3, (tick) => {
    input.aim.x = tick;
    return input;
  });
  expect(timeline.inputsAt(2)[0]).toEqual({ aim: { x: 2, y: 0 }, dig: false });
});

test('a rollback runs only the ticks from the first corrected one', () => {
  const timeline = play(startTimeline({ interval: 1, maxTicks: 20 }), 500);
  const rollBack = () => {
    timeline.rewind(492);
    for (const move of [-1, 0, 1, 1, 1, 1, 1, 1]) timeline.record({ move });
  };
  expect(countTicks(timeline, rollBack)).toBe(8);
  expect([timeline.start, timeline.sim.tick, timeline.sim.status().score]).toEqual([480, 500, 497]);
  expect(() => timeline.inputsAt(480)).toThrow('tick 480: it holds those of ticks 481 to 500');
});

test('a bad input or tuning throws, and loses nothing', () => {
  const timeline = play(startTimeline(), 100);
  timeline.seek(50);
  expect(() => timeline.record({ mvoe: 1 })).toThrow('mvoe');
  expect(() => timeline.record({ move: 'left' })).toThrow('"move" needs a finite number');
  expect(() => timeline.inputsAt(101)).toThrow('no input for tick 101');
  expect(() => timeline.retune({ speed: 'fast' })).toThrow('speed');
  expect(() => timeline.seek(Number.NaN)).toThrow('A tick is a number, not NaN');
  expect([timeline.sim.tick, timeline.edits, scoreAt(timeline, 999)]).toEqual([50, [], 100]);
  expect(() => timeline.step()).toThrow('no input for tick 101');
});

test.each([{ maxBytes: 0 }, { interval: Number.NaN }, { maxTicks: '60' }])(
  'the option %o is refused by name',
  (options) => {
    expect(() => startTimeline(options)).toThrow(`"${Object.keys(options)[0]}" must be a number`);
  },
);

test('a tick that crashed stays in history, and can be left or corrected', () => {
  const timeline = play(startTimeline(), 70);
  expect(() => timeline.record({ crash: true })).toThrow(SystemError);
  expect([timeline.end, scoreAt(timeline, 70)]).toEqual([71, 70]);
  expect(() => timeline.step()).toThrow('fell off');
  timeline.seek(70);
  timeline.record({ move: 1 });
  expect([timeline.sim.tick, timeline.sim.status().score]).toEqual([71, 71]);
});

test('ticks that were stepped directly are undone by a seek, and start history afresh if kept', () => {
  const timeline = play(startTimeline(), 100);
  timeline.seek(40);
  timeline.sim.step({ move: -1 });
  expect(scoreAt(timeline, 42)).toBe(42);
  timeline.sim.step({ move: -1 });
  play(timeline, 5);
  expect([timeline.start, timeline.end, scoreAt(timeline, 0)]).toEqual([43, 48, 41]);
});

test('a replay names the first checkpoint that differs, but not one that follows an edit', () => {
  const file = JSON.parse(play(startTimeline(), 200).sim.replay());
  file.hashes[1] = 'other';
  const replay = readReplay(rover, JSON.stringify(file));
  const watch = () => createTimeline(createSim(rover, replay.start), { replay });
  const [plain, edited] = [watch(), watch()];
  edited.seek(100);
  edited.retune({ speed: 2 });
  for (const timeline of [plain, edited]) timeline.seek(200);
  expect([plain.divergedAt, edited.divergedAt]).toEqual([120, undefined]);
  expect(() => createTimeline(createSim(rover), { replay })).toThrow("not the replay's run");
});

test('a run keeps its replay after a seek to a snapshot that a fork took', () => {
  const replay = readReplay(rover, play(startTimeline(), 200).sim.replay());
  const timeline = startTimeline({ replay });
  timeline.fork().seek(200);
  expect(countTicks(timeline, () => timeline.seek(190))).toBe(10);
  expect(verifyReplay(rover, timeline.sim.replay())).toMatchObject({ ok: true, ticks: 190 });
});
