import { expect, test } from 'vitest';
import { brawl, play } from '../../test/brawl';
import { button, createRandom, createSim, MAX_REPLAY_BYTES, Position, verifyReplay } from '..';

const text = play(createSim(brawl, { seed: 3, record: true }), 200).replay();
const file = JSON.parse(text);
const edited = (changes) => JSON.stringify({ ...file, ...changes });
const withInput = (name, runs) => edited({ inputs: { ...file.inputs, [name]: runs } });

test('an input that never changes takes one run', () => {
  expect(file.inputs.turn).toEqual([200, 0.5]);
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
  expect(verdict).toEqual({ ok: false, ticks: 200, divergedAt: 120, status: file.status });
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
  ['with a bad seed', edited({ seed: 'x' }), '"seed" can\'t be "x"'],
  ['with a bad option', edited({ options: { level: 99 } }), 'Option "level"'],
  ['with bad tuning', edited({ tuning: { goal: 'far' } }), 'tuning.goal'],
  ['with hashes missing', edited({ hashes: [] }), '0 hashes for 3 seconds'],
  ['with a hash that is a number', edited({ hashes: [1, 2, 3] }), 'a hash is not text'],
  ['with an input that is no list', withInput('fire', 7), '"fire" can\'t be 7'],
  ['with an unknown action', withInput('jump', [200, 0]), 'unknown action "jump"'],
  ['with too few inputs', withInput('fire', [199, 0]), 'covers 199 ticks, not 200'],
  ['with a negative run', withInput('fire', [-1, 0, 201, 0]), 'a run of -1 ticks'],
  ['with half a point', withInput('aim', [200, 0]), 'middle of a run'],
  ['with a half-pressed button', withInput('fire', [200, 0.5]), 'is a button'],
])('a file that is %s is refused by name', (_, damaged, cause) => {
  expect(() => verifyReplay(brawl, damaged)).toThrow(cause);
});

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
