import { expect, test } from 'vitest';
import { startRun } from '../../test/walker';
import { QualityGovernor } from './quality-governor';
import { TickClock } from './tick-clock';

const RATES = [30, 60, 75, 144, 240];

test.each(RATES)('at %i frames a second, ten seconds are 600 ticks and the same state', (rate) => {
  const { run } = startRun();
  for (let frame = 0; frame < 10 * rate; frame++) run.advance(1 / rate, () => run.step());
  const plain = startRun();
  plain.play(600);
  expect([run.sim.tick, run.sim.hash()]).toEqual([600, plain.run.sim.hash()]);
});

test.each(RATES)('at %i frames a second, the moment drawn moves evenly', (rate) => {
  const clock = new TickClock();
  let ticks = 0;
  for (let frame = 1; frame <= 500; frame++) {
    ticks += clock.advance(1 / rate);
    expect(Math.abs(ticks + clock.alpha - (frame * 60) / rate)).toBeLessThan(0.08);
  }
});

test('frame times rounded to a millisecond still give one tick to each frame at 60 a second', () => {
  const clock = new TickClock();
  const stamp = (frame) => Math.round((frame * 1000) / 60) / 1000;
  const ticks = Array.from({ length: 600 }, (_, frame) =>
    clock.advance(stamp(frame + 1) - stamp(frame)),
  );
  expect(new Set(ticks)).toEqual(new Set([1]));
});

test('a stall of five seconds runs five ticks, and nothing is made up afterwards', () => {
  const clock = new TickClock();
  expect([5, 1 / 60, 1 / 60].map((seconds) => clock.advance(seconds))).toEqual([5, 1, 1]);
});

test('a faster replay may run more ticks in a frame', () => {
  expect(new TickClock().advance(1 / 60, 8)).toBe(8);
});

function qualityAfter(frames) {
  const governor = new QualityGovernor();
  for (const seconds of frames) governor.observe(seconds);
  return governor.quality;
}

test('quality steps down while frames run long, and stops at a quarter', () => {
  expect([50, 90, 2000].map((count) => qualityAfter(Array(count).fill(1 / 20)))).toEqual([
    0.7, 0.45, 0.25,
  ]);
});

test('a stall among smooth frames costs no quality', () => {
  expect(qualityAfter([5, ...Array(300).fill(1 / 60), 5, ...Array(300).fill(1 / 60)])).toBe(1);
});

test('quality comes back once frames are smooth again', () => {
  const slow = Array(200).fill(1 / 20);
  const after = (seconds) => qualityAfter([...slow, ...Array(60 * seconds).fill(1 / 60)]);
  expect([5, 15, 40].map(after)).toEqual([0.25, 0.45, 1]);
});

test('a quality that is too much is tried again less and less often', () => {
  const governor = new QualityGovernor();
  let changes = 0;
  for (let time = 0; time < 600; ) {
    const { quality } = governor;
    const seconds = quality > 0.5 ? 1 / 30 : 1 / 60;
    governor.observe(seconds);
    time += seconds;
    if (governor.quality !== quality) changes++;
  }
  expect([governor.quality, changes]).toEqual([0.45, 10]);
});

test('a browser that allows only 30 frames a second gets its full quality back', () => {
  expect([130, 300, 9000].map((count) => qualityAfter(Array(count).fill(1 / 30)))).toEqual([
    0.45, 1, 1,
  ]);
});

test.each([24, 36, 40, 45])('a steady %i frames a second ends at full quality', (rate) => {
  const stamp = (frame) => Math.round((frame * 1000) / rate) / 1000;
  const rounded = Array.from({ length: 60 * rate }, (_, frame) => stamp(frame + 1) - stamp(frame));
  expect([qualityAfter(rounded), qualityAfter(Array(60 * rate).fill(1 / rate))]).toEqual([1, 1]);
});
