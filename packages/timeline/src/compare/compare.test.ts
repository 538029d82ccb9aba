import {
  button,
  createSim,
  defineGame,
  defineResource,
  movement,
  Position,
  Velocity,
  verifyReplay,
} from '@playhead/core';
import { expect, test } from 'vitest';
import { expectNoSlip, withOddValues } from '../../../testing/test/mutations';
import { createTimeline, findDifference, momentsOf, readTrace, withTrace } from '../index';

const actions = { hop: button() };
const Purse = defineResource('Purse', { coins: [1, 2] });

/** Ninety ticks of a game in which `fault` runs on tick 70. */
function played(fault = () => {}, hopsAt = 0) {
  const game = defineGame({
    id: 'drift',
    actions,
    plugins: [movement()],
    setup(world) {
      world.spawn(Velocity({ x: 60 }));
      world.resource(Purse).coins[0] = 5;
    },
    systems: { settle: [(world) => world.tick === 70 && fault(world, world.first(Position))] },
  });
  const timeline = createTimeline(createSim(game, { record: true }));
  for (let tick = 1; tick <= 90; tick++) timeline.record({ hop: tick === hopsAt });
  return timeline;
}

function differenceOf(one, other) {
  const search = findDifference(one, other);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

const FAULTS = [
  ['Velocity.y of entity 1', '0', 'NaN', (world, it) => world.store(Velocity).y.fill(NaN, it)],
  ['Purse.coins.2', 'none', '3', (world) => world.resource(Purse).coins.push(3)],
  ['entity 1', 'alive', 'none', (world, it) => world.despawn(it)],
];

test.each(FAULTS)('%s is named, side by side and through a trace', (name, one, other, fault) => {
  const faulty = played(fault);
  const text = withTrace(faulty.sim.replay(), momentsOf(faulty.fork(), 60));
  const resaved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  for (const moments of [momentsOf(faulty), readTrace(text), readTrace(resaved)]) {
    const { tick, agreedAt, fields } = differenceOf(momentsOf(played()), moments);
    expect([tick, agreedAt, fields[0]]).toEqual([70, 69, { name, one, other }]);
  }
  expect(verifyReplay(faulty.sim.game, text).ok).toBe(true);
});

test('a damaged trace is refused by name, or can be compared', () => {
  const timeline = played();
  const good = JSON.parse(withTrace(timeline.sim.replay(), momentsOf(timeline.fork(), 88)));
  const moments = readTrace(JSON.stringify(good));
  return expectNoSlip({ cases: 100, refusal: /^The replay's trace/ }, (random) => {
    const trace = readTrace(JSON.stringify({ ...good, trace: withOddValues(good.trace, random) }));
    if (trace) differenceOf(moments, trace);
  });
});

test('equal runs have no difference, and runs with other input differ in that', () => {
  expect(differenceOf(momentsOf(played()), momentsOf(played()))).toBeUndefined();
  expect(differenceOf(momentsOf(played()), momentsOf(played(undefined, 8)))).toMatchObject({
    tick: 8,
    fields: [{ name: 'input.hop', one: 'none', other: 'true' }],
  });
});

test('a replay may have no trace, and a malformed one is refused', () => {
  const text = played().sim.replay();
  expect(readTrace(text)).toBeUndefined();
  const broken = JSON.stringify({ ...JSON.parse(text), trace: [{ tick: 'x' }] });
  expect(() => readTrace(broken)).toThrow('trace is malformed, at "trace.0.tick"');
});

test('a branch and its original go their own ways', () => {
  const original = played(undefined, 50);
  const text = original.sim.replay();
  original.seek(30);
  const branch = original.branch();
  expect([branch.sim.hash(), branch.end]).toEqual([original.sim.hash(), 90]);
  for (let i = 0; i < 40; i++) branch.record({ hop: true });
  original.seek(90);
  expect([original.sim.replay(), original.edits, branch.end]).toEqual([text, [], 70]);
  expect(verifyReplay(branch.sim.game, branch.sim.replay()).ok).toBe(true);
});
