import { axis, createSim, defineGame, defineResource, readReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { createTimeline } from '../index';

const actions = { move: axis() };
const Places = defineResource('Places', { x: [0, 0, 0] });

function walk(world) {
  const { x } = world.resource(Places);
  for (let player = 0; player < world.players; player++) {
    x[player] += world.inputOf(player).axis(actions.move);
  }
}

const race = defineGame({
  id: 'race',
  players: { min: 1, max: 3 },
  actions,
  systems: { control: [walk] },
});

function run() {
  const timeline = createTimeline(createSim(race, { players: 3, record: true }));
  for (let i = 0; i < 100; i++) timeline.record([{ move: 1 }, undefined, { move: -1 }]);
  return timeline;
}

const placesOf = ({ sim }) => sim.world.resource(Places).x;

test("a seek plays every player's input again", () => {
  const timeline = run();
  timeline.seek(70);
  expect(placesOf(timeline)).toEqual([70, 0, -70]);
  expect(timeline.inputsAt(70)).toEqual([{ move: 1 }, {}, { move: -1 }]);
  expect(timeline.inputsAt(70)[0]).toEqual({ move: 1 });
});

test("a new input replaces a whole tick, and a lone input is player 0's", () => {
  const timeline = run();
  timeline.seek(94);
  timeline.record([{ move: 1 }, { move: 1 }, { move: 1 }]);
  timeline.record({ move: -1 });
  expect(placesOf(timeline)).toEqual([94, 1, -93]);
  expect(timeline.inputsAt(96)).toEqual([{ move: -1 }, {}, {}]);
});

test('more inputs than players are refused, and change nothing', () => {
  const timeline = run();
  expect(() => timeline.record([{}, {}, {}, {}])).toThrow('There are 4 inputs');
  expect([timeline.end, placesOf(timeline)]).toEqual([100, [100, 0, -100]]);
});

test("a replay and a continuation keep every player's input", () => {
  const timeline = run();
  const replay = readReplay(race, timeline.sim.replay());
  const watched = createTimeline(createSim(race, replay.start), { replay });
  const continued = watched.continueOn(createSim(race, { players: 3 }));
  for (const other of [watched, continued]) {
    other.seek(100);
    expect([other.sim.hash(), other.divergedAt]).toEqual([timeline.sim.hash(), undefined]);
  }
  expect(() => createTimeline(createSim(race), { replay })).toThrow("not the replay's run");
});
