import {
  createSim,
  createTileGrid,
  defineGame,
  defineResource,
  Position,
  shared,
} from '@playhead/core';
import { Body, BoxShape, physics } from '@playhead/physics';
import { expect, test, vi } from 'vitest';
import { countTicks, play, rover, scoreAt, startTimeline } from '../../test/rover';
import { createTimeline } from '../index';

const MB = 1024 * 1024;
const Land = defineResource('Land', { grid: undefined });

/** The rover, in a world whose grid takes about this many bytes. */
function onLand(bytes, mark = (grid) => grid) {
  const setup = (world) => {
    world.resource(Land).grid = mark(
      createTileGrid({ columns: 100, rows: Math.ceil(bytes / 400) }),
    );
  };
  return { ...rover, setup };
}

/** Records some ticks, and gives the most memory that history took after any of them. */
function peakBytes(timeline, ticks, input) {
  let peak = 0;
  for (let i = 0; i < ticks; i++) peak = Math.max(peak, play(timeline, 1, input).bytes);
  return peak;
}

/** The ticks of the snapshots, oldest first. */
function snapshotTicks(timeline) {
  const ticks = [];
  for (let tick = timeline.end; tick >= timeline.start; tick = timeline.sim.tick - 1) {
    timeline.rewind(tick);
    ticks.unshift(timeline.sim.tick);
  }
  return ticks;
}

test('a seek anywhere in ten minutes plays at most four seconds, and a recent one a second', () => {
  const ticks = snapshotTicks(play(startTimeline(), 36_000));
  const gaps = ticks.slice(1).map((tick, i) => tick - ticks[i]);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(240);
  expect(gaps.slice(-10)).toEqual(Array(10).fill(60));
});

test('a changeable grid of 2000 by 2000 stays within 32 MB, and its start can be reached', () => {
  const timeline = createTimeline(createSim(onLand(16_000_000)));
  expect(peakBytes(timeline, 360)).toBeLessThanOrEqual(32 * MB);
  expect(snapshotTicks(timeline)).toEqual([0, 301]);
  expect(scoreAt(timeline, 100)).toBe(100);
});

test('resting bodies count towards the budget, and a thinned tick is reached exactly', () => {
  function setup(world) {
    world.spawn(
      Body({ kind: 'static' }),
      BoxShape({ width: 2000, height: 20 }),
      Position({ y: 10 }),
    );
    for (let x = -750; x < 750; x += 30) {
      world.spawn(Body, BoxShape({ width: 20, height: 20 }), Position({ x, y: -10 }));
    }
  }
  const sim = createSim(defineGame({ id: 'boxes', plugins: [physics()], setup }));
  const entitiesAlone = createSim(defineGame({ id: 'boxes', setup })).snapshot().bytes;
  sim.step();
  const maxBytes = 3 * sim.snapshot().bytes;
  const timeline = createTimeline(sim, { maxBytes, interval: 10 });
  expect(timeline.bytes).toBeGreaterThan(entitiesAlone);
  const hash = play(timeline, 200, {}).sim.hash();
  expect(peakBytes(timeline, 400, {})).toBeLessThanOrEqual(maxBytes);
  expect(snapshotTicks(timeline).length).toBeLessThan(60);
  timeline.seek(201);
  expect(sim.hash()).toBe(hash);
});

test('a full history takes snapshots less often, and still keeps them evenly spread', () => {
  const timeline = createTimeline(createSim(onLand(MB / 11)), { maxBytes: MB });
  const snapshot = vi.spyOn(timeline.sim, 'snapshot');
  expect(peakBytes(timeline, 18_000)).toBeLessThanOrEqual(MB);
  expect(snapshot.mock.calls.length).toBeLessThan(150);
  const ticks = snapshotTicks(timeline);
  expect(ticks).toHaveLength(10);
  expect(Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]))).toBeLessThan(4000);
});

test('shared data is counted once', () => {
  const timeline = play(startTimeline({ maxBytes: MB }, onLand(MB / 2, shared)), 600);
  expect(snapshotTicks(timeline)).toHaveLength(11);
  expect(timeline.bytes).toBeGreaterThan(MB / 2);
});

test.each([0.7, 3])(
  'a world of %f budgets keeps one snapshot, and seldom tries for more',
  (size) => {
    const timeline = createTimeline(createSim(onLand(size * MB)), { maxBytes: MB });
    const alone = timeline.bytes;
    const snapshot = vi.spyOn(timeline.sim, 'snapshot');
    expect(peakBytes(timeline, 3600) - alone).toBeLessThan(1000);
    expect(snapshot).toHaveBeenCalledTimes(6);
    expect(countTicks(timeline, () => timeline.seek(3000))).toBe(3000);
  },
);

test.each([0, 0.6])(
  'inputs count too, and the oldest ticks go before they fill the budget (a world of %f of it)',
  (size) => {
    const maxBytes = 100_000;
    const timeline = createTimeline(createSim(onLand(size * maxBytes)), { maxBytes });
    const sweep = (tick) => ({ move: 1, aim: { x: tick, y: -tick } });
    expect(peakBytes(timeline, 6000, sweep)).toBeLessThanOrEqual(maxBytes);
    expect(timeline.start).toBeGreaterThan(4000);
    expect(scoreAt(timeline, 0)).toBe(timeline.start);
    expect(scoreAt(timeline, 6000)).toBe(6000);
  },
);

test('an input that stays the same takes no more memory', () => {
  const timeline = play(startTimeline({ interval: 1e9 }), 1);
  const { bytes } = timeline;
  expect(play(timeline, 1000).bytes).toBe(bytes);
});
