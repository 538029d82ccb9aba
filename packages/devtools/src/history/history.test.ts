import { button, createSim, defineEvent, defineGame, defineResource } from '@playhead/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLastChange } from './last-change';
import { Survey } from './survey';
import { TickSet } from './tick-set';

const actions = { earn: button(), crash: button() };
const Purse = defineResource('Purse', { coins: 0 });
const Paid = defineEvent('Paid');

function earn(world) {
  if (!world.input.held(actions.earn)) return;
  world.resource(Purse).coins += 10;
  world.emit(Paid, {});
}

function tax(world) {
  if (world.events(Paid).length > 0) world.resource(Purse).coins -= 3;
  if (world.input.held(actions.crash)) throw new Error('audit');
}

const game = defineGame({ id: 'purse', actions, systems: { control: [earn], settle: [tax] } });
const coins = (world) => world.resource(Purse).coins;

/** A playhead over inputs by tick, with a keyframe every 60 ticks. */
function playheadOn(inputs) {
  const sim = createSim(game);
  const first = sim.snapshot();
  const step = () => sim.step(inputs[sim.tick + 1]);
  const seek = (tick) => {
    sim.restore(first);
    while (sim.tick < tick) step();
  };
  return {
    sim,
    step,
    seek,
    rewind: (tick) => seek(tick - (tick % 60)),
    fork: () => playheadOn(inputs),
  };
}

function lastChange(inputs, latest) {
  const search = findLastChange(playheadOn(inputs), coins, latest);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

test('the last change names its tick, and each system that wrote, in order', () => {
  expect(lastChange({ 5: { earn: true }, 70: { earn: true } }, 500)).toEqual({
    tick: 70,
    writes: [
      { system: earn, phase: 'control', from: 7, to: 17 },
      { system: tax, phase: 'settle', from: 17, to: 14 },
    ],
  });
});

test.each([1, 59, 60, 61, 120])(
  'a change on tick %i is found from that tick on, and not before',
  (tick) => {
    const inputs = { [tick]: { earn: true } };
    const found = [tick - 1, tick, 200].map((latest) => lastChange(inputs, latest)?.tick);
    expect(found).toEqual([undefined, tick, tick]);
  },
);

test('a survey marks events and a crash, and forgets them when the tape is edited', () => {
  const inputs = { 10: { earn: true }, 100: { earn: true }, 150: { crash: true } };
  const tape = { start: 0, end: 150, edits: [] };
  const survey = new Survey({ tape, playhead: playheadOn(inputs) });
  survey.advance(() => false);
  expect(survey.events.get('Paid').nearest(10, 1)).toBe(100);
  expect(survey.crash.tick).toBe(150);
  expect([...survey.timings.values()].map(({ name }) => name)).toEqual(['earn', 'tax']);

  Object.assign(inputs, { 100: {}, 150: {}, 130: { earn: true } });
  tape.edits.push(80);
  survey.advance(() => false);
  expect([survey.events.get('Paid').nearest(10, 1), survey.crash]).toEqual([130, undefined]);
});

test('a set of ticks finds the same neighbours as a sorted list', () => {
  const tick = fc.nat(2000);
  fc.assert(
    fc.property(fc.array(tick), tick, tick, (ticks, last, from) => {
      const set = new TickSet();
      for (const each of ticks) set.add(each);
      set.dropAfter(last);
      const kept = ticks.filter((each) => each <= last).sort((a, b) => a - b);
      expect(set.nearest(from, 1)).toBe(kept.find((each) => each > from));
      expect(set.nearest(from, -1)).toBe(kept.findLast((each) => each < from));
    }),
    { seed: 1, numRuns: 500 },
  );
});
