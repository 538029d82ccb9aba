import { expect, test } from 'vitest';
import { brawl, play } from '../../../test/brawl';
import {
  button,
  createRandom,
  createSim,
  MAX_REPLAY_BYTES,
  Position,
  readReplay,
  verifyReplay,
} from '../..';

const text = play(createSim(brawl, { seed: 3, record: true }), 200).replay();
const file = JSON.parse(text);
const edited = (changes) => JSON.stringify({ ...file, ...changes });
const withInput = (name, runs) => edited({ inputs: { ...file.inputs, [name]: runs } });

test('an input that never changes takes one run', () => {
  expect(file.inputs.turn).toEqual([200, 0.5]);
});

test('a replay gives back the input of each tick, in runs that end only where it changes', () => {
  const inputs = [
    { fire: true, turn: 0, aim: { x: 1, y: 2 } },
    { fire: true, turn: 1, aim: { x: 1, y: 2 } },
    { fire: false, turn: 1, aim: { x: 1, y: 3 } },
    { fire: false, turn: 1, aim: { x: 1, y: 3 } },
    { fire: true, turn: -1, aim: { x: 1, y: 3 } },
  ];
  const sim = createSim(brawl, { record: true });
  for (const input of inputs) sim.step(input);
  const replay = readReplay(brawl, sim.replay());
  expect(inputs.map((_, i) => replay.inputAt(i + 1))).toEqual(inputs);
  expect(JSON.parse(sim.replay()).inputs).toEqual({
    fire: [2, 1, 2, 0, 1, 1],
    turn: [1, 0, 3, 1, 1, -1],
    aim: [2, 1, 2, 3, 1, 3],
  });
});

test('a replay has a hash for each whole second and for its last tick', () => {
  const replay = readReplay(brawl, text);
  const ticks = Array.from({ length: 201 }, (_, tick) => tick);
  expect(ticks.filter((tick) => replay.hashAt(tick) !== undefined)).toEqual([60, 120, 180, 200]);
});

test('a run of no ticks has a replay', () => {
  expect(verifyReplay(brawl, createSim(brawl, { record: true }).replay())).toMatchObject({
    ok: true,
    ticks: 0,
  });
});

test('a file saved again with a byte-order mark, CRLF and indentation holds', () => {
  const saved = `\uFEFF${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}`;
  expect(verifyReplay(brawl, saved).ok).toBe(true);
});

test('a replay that leaves its course names the first checkpoint that differs', () => {
  const verdict = verifyReplay(brawl, withInput('turn', [70, 0.5, 130, -1]));
  expect(verdict).toEqual({
    ok: false,
    ticks: 200,
    divergedAt: 120,
    status: file.status,
    checkedHashes: 1,
    changedTuning: [],
  });
  expect(verifyReplay(brawl, withInput('turn', [190, 0.5, 10, -1])).divergedAt).toBe(200);
});

test('a recorded result that the run does not reach is a divergence', () => {
  const verdict = verifyReplay(brawl, edited({ status: { ...file.status, score: 9999 } }));
  expect(verdict).toMatchObject({ ok: false, divergedAt: 200 });
});

test('with an older hash version, the final status alone decides', () => {
  const old = { hashVersion: 0, hashes: ['a', 'b', 'c'], finalHash: 'd' };
  expect(verifyReplay(brawl, edited(old)).ok).toBe(true);
  expect(verifyReplay(brawl, edited({ ...old, status: { phase: 'won', score: 0 } })).ok).toBe(
    false,
  );
});

test('a replay outlives new tuning, a new action, and new rules that branch', () => {
  const sim = createSim(brawl, { tuning: { shot: { speed: 5 } }, record: true });
  const older = JSON.parse(play(sim, 70).replay());
  older.tuning = { shot: { speed: 5, dropped: true } };
  const newRule = (world) => world.rules >= 2 && world.spawn(Position);
  const later = {
    ...brawl,
    rules: 2,
    actions: { wave: button(), ...brawl.actions },
    systems: { ...brawl.systems, settle: [newRule] },
  };
  expect(verifyReplay(later, JSON.stringify(older)).ok).toBe(true);
});

test.each([
  ['empty', ' ', 'empty'],
  ['cut short', text.slice(0, 300), 'cut short'],
  ['no JSON', 'GIF89a', 'not a replay file'],
  ['other JSON', '{"name":"x"}', '"format" is missing'],
  ['too large', ' '.repeat(MAX_REPLAY_BYTES + 1), '32 MB'],
  ['too long', edited({ ticks: 24 * 3600 * 60 + 1 }), '24 hours'],
  ['from another game', edited({ game: 'chess' }), 'another game: "chess"'],
  ['from a newer format', edited({ format: 99 }), 'newer format'],
  ['from newer rules', edited({ rules: 2 }), 'newer version'],
  ['from a newer engine', edited({ engine: 99 }), 'newer version'],
  ['from a newer hash', edited({ hashVersion: 99 }), 'newer version'],
  ['no text', undefined, 'A replay is text, not undefined'],
  ['a bare number', '7', '"the file" can\'t be 7'],
  ['of format 0', edited({ format: 0 }), '"format" starts at 1'],
  ['of rules 0', edited({ rules: 0 }), '"rules" starts at 1'],
  ['from a game with no name', edited({ game: 7 }), '"game" can\'t be 7'],
  ['with negative ticks', edited({ ticks: -1 }), '"ticks" can\'t be -1'],
  ['with part of a tick', edited({ ticks: 0.5 }), '"ticks" can\'t be 0.5'],
  ['with a bad final hash', edited({ finalHash: 7 }), '"finalHash" can\'t be 7'],
  ['with a bad phase', edited({ status: { phase: 'tied', score: 0 } }), '"status.phase" can\'t be'],
  [
    'with a bad score',
    edited({ status: { phase: 'won', score: '0' } }),
    '"status.score" can\'t be',
  ],
  ['with a bad seed', edited({ seed: 'x' }), '"seed" can\'t be "x"'],
  ['with a bad option', edited({ options: { level: 99 } }), 'Option "level"'],
  ['with bad tuning', edited({ tuning: { goal: 'far' } }), 'tuning.goal'],
  ['with hashes missing', edited({ hashes: [] }), '0 hashes for 3 seconds'],
  ['with a hash that is a number', edited({ hashes: [1, 2, 3] }), 'a hash is not text'],
  ['with an input that is no list', withInput('fire', 7), '"fire" can\'t be 7'],
  ['with an unknown action', withInput('jump', [200, 0]), 'unknown action "jump"'],
  ['with too few inputs', withInput('fire', [199, 0]), 'covers 199 ticks, not 200'],
  ['with a negative run', withInput('fire', [-1, 0, 201, 0]), 'a run of -1 ticks'],
  ['with an empty run', withInput('fire', [0, 1, 200, 0]), 'a run of 0 ticks'],
  ['with a run of part of a tick', withInput('fire', [1.5, 1, 198.5, 0]), 'a run of 1.5 ticks'],
  ['with text for a value', withInput('turn', [200, '1']), "isn't a finite number"],
  ['with half a point', withInput('aim', [200, 0]), 'middle of a run'],
  ['with a half-pressed button', withInput('fire', [200, 0.5]), "is a button, so it can't be 0.5"],
])('a file that is %s is refused by name', (_, damaged, cause) => {
  expect(() => verifyReplay(brawl, damaged)).toThrow(cause);
});

test('a file of just 32 MB, or of just 24 hours, is read', () => {
  const day = edited({ ticks: 24 * 3600 * 60, inputs: {}, hashes: Array(24 * 3600).fill('') });
  expect(readReplay(brawl, day.padEnd(MAX_REPLAY_BYTES)).ticks).toBe(24 * 3600 * 60);
});

test('a run whose replay would be too large to read is refused when it is written', () => {
  const status = () => ({ phase: 'playing', score: 0, log: 'x'.repeat(MAX_REPLAY_BYTES) });
  expect(() => createSim({ ...brawl, status }, { record: true }).replay()).toThrow('32 MB');
});

test('an error quotes little of a file, and none of its control characters', () => {
  expect(() => readReplay(brawl, edited({ game: 'x'.repeat(999) }))).toThrow(/"x{60}", not/);
  expect(() => readReplay(brawl, '{"a":\u001b[2J}')).toThrow(/^\P{Cc}*not valid JSON\P{Cc}*$/u);
});

test.each(['GIF89a', '{"a":'])(
  "the refusal of %s keeps the parser's error as its cause",
  (damaged) => {
    expect(() => readReplay(brawl, damaged)).toThrow(
      expect.objectContaining({ cause: expect.any(SyntaxError) }),
    );
  },
);

test('any damage to a file gives a verdict or an error about the replay', () => {
  const random = createRandom(1);
  const short = play(createSim(brawl, { record: true }), 12).replay();
  for (let i = 0; i < 600; i++) {
    const at = random.integer(0, short.length);
    const junk = random.pick(['', '9', '-', '"', ',', '[]', 'null', '1e999', '{}', '.5']);
    const damaged = short.slice(0, at) + junk + short.slice(at + random.integer(0, 4));
    let outcome = '';
    try {
      outcome = `replay ${verifyReplay(brawl, damaged).ok}`;
    } catch (error) {
      outcome = error.message;
    }
    expect(outcome).toMatch(/^(replay (true|false)|The replay|This is not a replay)/);
  }
});
