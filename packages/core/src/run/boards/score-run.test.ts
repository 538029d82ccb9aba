import * as v from 'valibot';
import { expect, test } from 'vitest';
import { button, createSim, defineGame, defineResource, defineTuning, scoreRun } from '../../index';

const actions = { tap: button(), cheat: button(), wave: button() };
const Tally = defineResource('Tally', { taps: 0, hasCheated: false });
const tuning = defineTuning({ worth: 10 });

function tapper(changes = {}) {
  function control(world) {
    const tally = world.resource(Tally);
    if (world.input.pressed(actions.tap)) tally.taps += world.tuning(tuning).worth;
    if (world.input.pressed(actions.cheat)) tally.hasCheated = true;
  }
  return defineGame({
    id: 'tapper',
    rules: 2,
    actions,
    tuning,
    data: v.optional(v.number()),
    setup: (world) => world.resource(Tally),
    systems: { control: [control] },
    status: (world) => ({
      phase: world.tick >= 130 ? 'lost' : 'playing',
      score: world.resource(Tally).taps,
    }),
    setsRecord: (_status, world) => !world.resource(Tally).hasCheated,
    ...changes,
  });
}
const game = tapper();

function record(start = {}, inputAt = () => ({}), ticks = 130) {
  const sim = createSim(game, { ...start, record: true });
  while (sim.tick < ticks) sim.step({ tap: sim.tick === 5, ...inputAt(sim) });
  return sim.replay();
}
const hashesOf = () => JSON.parse(record()).hashes;
const edited = (changes) => JSON.stringify({ ...JSON.parse(record()), ...changes });

/** Doubles the worth for the tap alone. */
function retuneBriefly(sim) {
  if (sim.tick === 5 || sim.tick === 6) sim.retune({ worth: sim.tick === 5 ? 20 : 10 });
}

test('a fair run counts, with its score and its start', () => {
  const start = { seed: 4, players: 1, rules: 2 };
  expect(scoreRun(game, record({ seed: 4 }))).toMatchObject({ counts: true, score: 10, start });
});

test.each([
  ['other tuning', () => record({ tuning: { worth: 99 } }), 'refused', 'worth'],
  ['tuning that is put back', () => record({}, retuneBriefly), 'refused', 'worth'],
  ['start data', () => record({ data: 1 }), 'refused', 'start data'],
  ['a save', () => record({ from: createSim(game).snapshot() }), 'refused', 'from a save'],
  ['a cheat', () => record({}, () => ({ cheat: true })), 'refused', 'cheat'],
  ['no ending', () => record({}, undefined, 129), 'refused', 'not ended'],
  ['another score', () => edited({ status: { phase: 'lost', score: 11 } }), 'refused', 'tick 130'],
  ['a wrong hash', () => record().replace(hashesOf()[0], hashesOf()[1]), 'refused', 'tick 60'],
  ['no hashes', () => edited({ hashes: [], finalHash: undefined }), 'refused', 'hashes'],
  ['no last hash', () => edited({ finalHash: undefined }), 'refused', 'hashes'],
  ['no JSON', () => '{', 'refused', 'replay'],
  ['older rules', () => record({ rules: 1 }), 'version', 'rules 1'],
  ['an older engine', () => record({ engine: 1 }), 'version', 'engine 1'],
  ['newer rules', () => edited({ rules: 3 }), 'version', 'newer'],
  ['a newer format', () => edited({ format: 99 }), 'version', 'newer'],
])('a run with %s earns nothing', (_, make, code, cause) => {
  const error = expect.stringContaining(cause);
  expect(scoreRun(game, make())).toEqual({ counts: false, code, error });
});

test('a run of over two hours is refused without being played', () => {
  const ticks = 2 * 60 * 60 * 60 + 1;
  const inputs = { tap: [ticks, 0], cheat: [ticks, 0], wave: [ticks, 0] };
  const replay = edited({ ticks, inputs, hashes: Array(7200).fill(hashesOf()[0]) });
  expect(scoreRun(game, replay)).toMatchObject({ counts: false, code: 'tooLarge' });
});

test('a game can count only its wins', () => {
  expect(scoreRun(tapper({ boards: { needsWin: true } }), record()).error).toContain('won');
});

test('only what changes the world before the ending changes the fingerprint', () => {
  const printOf = (...given) => scoreRun(game, record(...given)).fingerprint;
  const first = printOf();
  expect(first).toMatch(/^\w{16}$/);
  expect(printOf({}, () => ({ wave: true }))).toBe(first);
  expect(printOf({}, ({ tick }) => (tick > 140 ? { tap: true } : {}), 200)).toBe(first);
  expect(printOf({}, ({ tick }) => ({ tap: tick === 70 }))).not.toBe(first);
  expect(printOf({ seed: 2 })).toBe(first);
});
