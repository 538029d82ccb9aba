import * as v from 'valibot';
import { expect, test } from 'vitest';
import { damagedJson, expectNoSlip, withOddValues } from '../../../../testing/test/mutations';
import { brawl, play } from '../../../test/brawl';
import { createSim, loadSim, verifyReplay } from '../..';

const Level = v.object({ title: v.string(), walls: v.array(v.object({ x: v.number() })) });
const data = { title: 'Yard', walls: [{ x: 1 }, { x: 2 }] };
const game = { ...brawl, capacity: 16, players: { min: 1, max: 2 }, data: Level };

function replayOf(sim) {
  play(sim, 3).retune({ shot: { speed: 50 } });
  sim.step([{ fire: true }, { turn: -1 }]);
  return sim.replay();
}

const start = { players: 2, data, record: true };
const from = play(createSim(game, start), 8).snapshot();

test.each([
  ['start data, two players and a retuning', replayOf(createSim(game, start))],
  ['a save to start from', replayOf(createSim(game, { ...start, from }))],
])('a damaged replay with %s gives a verdict, or an error about the replay', (_, text) => {
  expect(verifyReplay(game, text).ok).toBe(true);
  return expectNoSlip({ cases: 150, refusal: /^(The replay|This is not a replay)/ }, (random) => {
    expect(verifyReplay(game, damagedJson(text, random)).ok).toBeTypeOf('boolean');
  });
});

test('damaged start data is refused by name, or is kept by a replay and a save', () =>
  expectNoSlip({ cases: 60, refusal: /^"data/ }, (random) => {
    const sim = createSim(game, { data: withOddValues(data, random), record: true });
    expect(verifyReplay(game, sim.replay()).ok).toBe(true);
    expect(loadSim(game, sim.save()).world.data(Level)).toEqual(sim.world.data(Level));
  }));
