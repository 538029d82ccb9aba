import { createSim, readReplay, verifyReplay } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rover, startTimeline } from '../../test/rover';
import { createTimeline } from '../index';

const RUNS = Number(process.env.TIMELINE_RUNS ?? 60);

const anyInput = fc.record(
  {
    move: fc.constantFrom(-1, 0, 0.333, 1),
    dig: fc.boolean(),
    aim: fc.record({ x: fc.integer({ min: -3, max: 3 }), y: fc.nat(2) }),
  },
  { requiredKeys: [] },
);
const anyInputs = fc.array(anyInput, { minLength: 1, maxLength: 6 });
/** A place in history, from 0 at its start to 1 at its end. */
const anyPlace = fc.nat(100).map((percent) => percent / 100);
const anyTuning = fc.record({ speed: fc.nat(3), reach: fc.nat(3) }, { requiredKeys: [] });
const operation = (name, ...values) => fc.tuple(fc.constant(name), fc.boolean(), ...values);
const anyOperation = fc.oneof(
  { weight: 3, arbitrary: operation('record', anyInputs, fc.nat(90)) },
  { weight: 2, arbitrary: operation('seek', anyPlace) },
  operation('rewind', anyPlace),
  operation('step'),
  operation('retune', anyTuning),
  operation('takeOver'),
);
const anyOptions = fc.record({
  interval: fc.constantFrom(1, 7, 60),
  maxBytes: fc.constantFrom(1, 40_000, 1e8),
  maxTicks: fc.constantFrom(undefined, undefined, 30),
});

/** The plain way to the same result: lists, played from the beginning each time. */
class Model {
  inputs = [];
  /** The whole tuning after a tick, by tick. */
  tunings = [];

  cut(tick) {
    this.inputs.length = tick;
    this.tunings.length = tick + 1;
  }

  simAt(tick) {
    const sim = createSim(rover, { seed: 5 });
    for (let at = 0; at <= tick; at++) {
      if (at > 0) sim.step(this.inputs[at - 1]);
      if (this.tunings[at]) sim.retune(this.tunings[at]);
    }
    return sim;
  }
}

const tickAt = ({ start, end }, place) => Math.round(start + place * (end - start));

const operations = {
  record(timeline, model, inputs, ticks) {
    model.cut(timeline.sim.tick);
    for (let i = 0; i <= ticks; i++) {
      model.inputs.push(inputs[i % inputs.length]);
      timeline.record(model.inputs.at(-1));
    }
  },
  seek(timeline, _, place) {
    const tick = tickAt(timeline, place);
    expect([timeline.seek(tick), timeline.sim.tick]).toEqual([true, tick]);
  },
  rewind: (timeline, _, place) => timeline.rewind(tickAt(timeline, place)),
  step: (timeline) => timeline.sim.tick < timeline.end && timeline.step(),
  retune(timeline, model, changes) {
    const { tick } = timeline.sim;
    model.tunings[tick] = { ...model.simAt(tick).tuning, ...changes };
    model.tunings.length = tick + 1;
    timeline.retune(changes);
  },
  takeOver(timeline, model) {
    model.cut(timeline.sim.tick);
    timeline.takeOver();
  },
};

/** Does each operation on the timeline or on its fork, and compares that one with the model. */
function follow(timeline, model, list) {
  const fork = timeline.fork();
  for (const [name, isOnFork, ...values] of list) {
    const used = isOnFork ? fork : timeline;
    // The other may have cut history short of this one's tick.
    if (used.sim.tick > used.end || used.sim.tick < used.start) used.seek(used.sim.tick);
    if (name === 'step' && used.sim.tick === used.end) used.seek(used.sim.tick);
    operations[name](used, model, ...values);
    const plain = model.simAt(used.sim.tick);
    expect([used.sim.hash(), used.sim.tuning]).toEqual([plain.hash(), plain.tuning]);
    expect(used.end).toBe(model.inputs.length);
  }
  timeline.seek(timeline.end);
  expect(timeline.sim.hash()).toBe(model.simAt(timeline.end).hash());
  expect(timeline.divergedAt).toBeUndefined();
  expect(verifyReplay(rover, timeline.sim.replay())).toMatchObject({
    ok: true,
    ticks: timeline.end,
  });
}

test('any series of operations, on a run and then on its replay, agrees with plain re-simulation', () => {
  const series = fc.array(anyOperation, { maxLength: 16, size: 'max' });
  fc.assert(
    fc.property(anyOptions, series, series, (options, first, second) => {
      const model = new Model();
      const live = startTimeline(options);
      follow(live, model, first);
      if (options.maxBytes > 1) expect(live.bytes).toBeLessThanOrEqual(options.maxBytes);

      const replay = readReplay(rover, live.sim.replay());
      const sim = createSim(rover, { ...replay.start, record: true });
      // A replay can't tell an aim that was left out from one that stayed where it was.
      model.inputs = model.inputs.map((_, index) => replay.inputAt(index + 1));
      // Nor does it hold a retuning that changed nothing.
      model.tunings = Array.from({ length: live.end + 1 }, (_, tick) => replay.tuningAfter(tick));
      expect(model.simAt(live.end).hash()).toBe(live.sim.hash());
      follow(createTimeline(sim, { ...options, replay }), model, second);
    }),
    { seed: 1, numRuns: RUNS },
  );
});
