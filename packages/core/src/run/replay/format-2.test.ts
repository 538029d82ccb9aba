import * as v from 'valibot';
import { expect, test } from 'vitest';
import { brawl, play } from '../../../test/brawl';
import {
  createSim,
  defineGame,
  loadSim,
  MAX_REPLAY_BYTES,
  Position,
  readReplay,
  verifyReplay,
} from '../..';

function retuned() {
  const sim = play(createSim(brawl, { record: true }), 60);
  sim.retune({ shot: { speed: 1 } });
  sim.retune({ shot: { speed: 50 } });
  play(sim, 30).retune({ sizes: [30], shot: { speed: 300 } });
  return play(sim, 100);
}

const file = JSON.parse(retuned().replay());
const edited = (changes) => JSON.stringify({ ...file, ...changes });

test('a retuned run has a replay, which holds only what changed', () => {
  expect(file.retunings).toEqual([
    { tick: 60, tuning: { shot: { speed: 50 } } },
    { tick: 90, tuning: { shot: { speed: 300 }, sizes: [30] } },
  ]);
  const verdict = { ok: true, checkedHashes: 4, changedTuning: ['shot.speed', 'sizes'] };
  expect(verifyReplay(brawl, edited({}))).toMatchObject(verdict);
  expect(verifyReplay(brawl, edited({ retunings: [] })).divergedAt).toBe(120);
});

test('a retune that changes nothing leaves no trace', () => {
  const sim = createSim(brawl, { record: true });
  sim.retune({ goal: 1e9 });
  expect(JSON.parse(sim.replay()).retunings).toEqual([]);
});

test('a verdict tells of changed tuning, and that no hash was checked', () => {
  const sim = play(createSim(brawl, { record: true, tuning: { goal: 12345 } }), 130);
  const forged = { ...JSON.parse(sim.replay()), hashVersion: 0, hashes: ['junk', 'junk'] };
  const verdict = verifyReplay(brawl, JSON.stringify(forged));
  expect(verdict).toMatchObject({ checkedHashes: 0, changedTuning: ['goal'] });
});

test('the limit on size counts bytes, not characters', () => {
  const text = edited({ note: '€'.repeat(MAX_REPLAY_BYTES / 3) });
  expect(text.length).toBeLessThan(MAX_REPLAY_BYTES / 2);
  expect(() => verifyReplay(brawl, text)).toThrow('the limit is 32 MB');
});

const from = play(createSim(brawl), 200).snapshot();
const { save } = JSON.parse(createSim(brawl, { from, record: true }).replay());

test.each([
  [{ players: 2, inputs: [file.inputs, file.inputs] }, '"players" must be 1 in this game, not 2'],
  [{ players: 0 }, '"players" can\'t be 0'],
  [{ inputs: [file.inputs] }, "can't be a list"],
  [{ engine: 0 }, '"engine" must be from 1'],
  [{ data: {} }, 'takes no "data"'],
  [{ retunings: file.retunings.toReversed() }, 'tick 60 is out of order'],
  [{ retunings: [{ tick: 191, tuning: {} }] }, 'tick 191 is out of order'],
  [{ retunings: [{ tick: 1, tuning: { goal: 'x' } }] }, 'tuning.goal must be'],
  [{ retunings: Array(10_001).fill(0) }, 'the limit is 10,000'],
  [{ save: 'x' }, 'in its "save", the state is not written as Playhead writes it'],
  [{ save: [{}] }, 'in its "save", "tick" is missing'],
  [{ save }, 'ends on tick 190, before its save of tick 200'],
])('a bad replay is refused, case %#', (changes, message) => {
  expect(() => readReplay(brawl, edited(changes))).toThrow(message);
});

const Level = v.object({ walls: v.array(v.number()), title: v.optional(v.string(), 'Untitled') });
const custom = defineGame({
  id: 'custom',
  data: Level,
  setup(world) {
    for (const x of world.data(Level)?.walls ?? [0]) world.spawn(Position({ x }));
  },
});

test('start data reaches the world frozen, with its defaults, and is kept by replays and saves', () => {
  const data = { walls: [3, 4] };
  const sim = createSim(custom, { data, record: true });
  data.walls.push(5);
  sim.step();
  for (const each of [sim, loadSim(custom, sim.save()), createSim(custom, sim.start)]) {
    expect(each.world.data(Level)).toEqual({ walls: [3, 4], title: 'Untitled' });
    expect(each.world.query(Position)).toHaveLength(2);
  }
  expect(() => sim.world.data(Level).walls.push(1)).toThrow();
  expect(readReplay(custom, sim.replay()).start.data).toEqual({ walls: [3, 4] });
  expect(verifyReplay(custom, sim.replay()).ok).toBe(true);
  expect(() => createSim(custom).restore(sim.snapshot())).toThrow('The snapshot is of');
});

test("with no data given, a game reads the schema's default, or nothing", () => {
  expect(createSim(custom).world.data(Level)).toBeUndefined();
  const data = v.optional(Level, { walls: [1] });
  expect(createSim(defineGame({ id: 'x', data })).world.data(data).walls).toEqual([1]);
});

test.each([
  [{ walls: [1, 'x'] }, '"data.walls.1" is not valid: Invalid type'],
  [null, '"data" is not valid'],
  [{ walls: [Number.NaN] }, 'must be JSON, but "0" is NaN'],
  [{ walls: new Set() }, 'must be JSON, but "walls" is a Set'],
  [{ walls: [], title: new Date(0) }, 'must be JSON, but "title" is a Date'],
  [{ walls: [], title: 'é'.repeat(600_000) }, 'the limit is 1 MB'],
])('bad start data is refused, case %#', (data, message) => {
  expect(() => createSim(custom, { data })).toThrow(message);
});

test("a replay's start data is checked like any other", () => {
  const replay = JSON.parse(createSim(custom, { record: true }).replay());
  const text = JSON.stringify({ ...replay, data: { walls: 5 } });
  expect(() => readReplay(custom, text)).toThrow('malformed: "data.walls" is not valid');
});
