import fc from 'fast-check';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { casesOf } from '../../../../testing/test/mutations';
import { anyInputs, brawl, play } from '../../../test/brawl';
import {
  createRandom,
  createSim,
  defineGame,
  defineResource,
  loadSim,
  MAX_SAVE_BYTES,
  readReplay,
  shared,
  verifyReplay,
} from '../..';
import { checksumOf } from './format';

test('a run that is saved at any tick goes on to the same hashes and the same replay', () => {
  const property = fc.property(fc.nat(), anyInputs, fc.nat(129), (seed, inputs, at) => {
    const start = { seed, options: { level: 2 }, tuning: { shot: { speed: 250 } }, record: true };
    const sim = createSim(brawl, start);
    for (const input of inputs.slice(0, at)) sim.step(input);
    const loaded = loadSim(brawl, sim.save());
    expect(loaded.hash()).toBe(sim.hash());
    for (const input of inputs.slice(at)) for (const each of [sim, loaded]) each.step(input);
    expect(loaded.replay()).toBe(sim.replay());
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a run can be saved and loaded again and again, with retunings, and keeps its whole replay', () => {
  const unbroken = createSim(brawl, { record: true });
  let sim = createSim(brawl, { record: true });
  for (const [i, ticks] of [0, 1, 59, 0, 100, 7].entries()) {
    for (const each of [unbroken, sim]) play(each, ticks).retune({ shot: { speed: 100 + i } });
    sim = loadSim(brawl, sim.save());
  }
  expect(sim.replay()).toBe(unbroken.replay());
  expect(verifyReplay(brawl, sim.replay()).ok).toBe(true);
});

test('saving changes nothing, and a run that was not recording still is not', () => {
  const sim = play(createSim(brawl), 70);
  const loaded = loadSim(brawl, sim.save());
  expect(play(sim, 30).hash()).toBe(play(createSim(brawl), 100).hash());
  expect(() => loaded.replay()).toThrow('"record: true"');
});

test('a won run stays won, with the status of that tick', () => {
  const sim = play(createSim(brawl, { tuning: { goal: 10 } }), 600);
  expect(sim.status().phase).toBe('won');
  expect(play(loadSim(brawl, sim.save()), 5).status()).toEqual(sim.status());
});

test("a finished run's status keeps the order of its fields, so its replay is the same text", () => {
  const game = defineGame({ id: 'lost', status: () => ({ lives: 0, score: 5, phase: 'lost' }) });
  const sim = createSim(game, { record: true });
  sim.step();
  const loaded = loadSim(game, sim.save());
  expect(Object.keys(loaded.status())).toEqual(['lives', 'score', 'phase']);
  expect(loaded.replay()).toBe(sim.replay());
});

test('a run of earlier rules or an earlier engine keeps them in the same build', () => {
  const game = { ...brawl, rules: 3 };
  const { world } = loadSim(game, createSim(game, { rules: 2, engine: 1 }).save());
  expect([world.rules, world.engine]).toEqual([2, 1]);
});

const Things = defineResource('Things', {});
const keeper = defineGame({ id: 'keeper' });

test('every kind of plain value comes back to the bit', () => {
  const things = {
    numbers: [Number.NaN, -0, Infinity, -Infinity, 5e-324, 0.1 + 0.2],
    texts: ['', '\0', '</script>', '🐶', '\ud800', '"\\\n'],
    nothing: [undefined, null],
    arrays: [Uint8Array.of(255), Int16Array.of(-2), Float32Array.of(0.1), Float64Array.of(-0)],
    fixed: shared({ inner: shared(Uint16Array.of(1, 2)), list: shared([1]) }),
  };
  const sim = createSim(keeper);
  Object.assign(sim.world.resource(Things), things);
  const loaded = loadSim(keeper, loadSim(keeper, sim.save()).save());
  expect(loaded.world.resource(Things)).toStrictEqual(things);
  expect(loaded.hash()).toBe(sim.hash());
  expect(loaded.snapshot().bytes).toBe(sim.snapshot().bytes);
});

class Counter {
  count = 0;
}
const counter = (count) => Object.assign(new Counter(), { count });
const Unsavable = {
  name: 'Counter',
  create: () => new Counter(),
  copy: ({ count }) => counter(count),
  hash: ({ count }, hasher) => hasher.number(count),
};

test('a resource with code of its own is saved through its save and load', () => {
  const Savable = { ...Unsavable, save: ({ count }) => [count], load: ([count]) => counter(count) };
  const sim = createSim(keeper);
  sim.world.resource(Savable).count = 4;
  const loaded = loadSim(keeper, loadSim(keeper, sim.save()).save());
  expect(loaded.hash()).toBe(sim.hash());
  expect(loaded.world.resource(Savable)).toStrictEqual(counter(4));
  expect(loaded.hash()).toBe(sim.hash());
});

test("a resource that can't be saved is named", () => {
  const sim = createSim(keeper);
  sim.world.resource(Unsavable);
  expect(() => sim.save()).toThrow(/resource Counter .* "save" and "load"/);
});

test('a run past the limit is refused when it is saved', () => {
  const sim = createSim(keeper);
  sim.world.resource(Things).huge = 'é'.repeat(MAX_SAVE_BYTES / 2);
  // Hashing that much text would take seconds.
  sim.hash = () => '';
  expect(() => sim.save()).toThrow('64 MB');
});

test('a run that was arranged by hand has a replay that starts from its save', () => {
  const sim = createSim(brawl, { record: true });
  sim.world.resource(Things).gift = 1;
  const loaded = play(loadSim(brawl, play(sim, 30).save()), 60);
  expect(readReplay(brawl, loaded.replay()).firstTick).toBe(30);
  expect(verifyReplay(brawl, loaded.replay()).ok).toBe(true);
});

const good = play(createSim(brawl, { record: true }), 90).save();

function withWord(offset, word, bytes = good) {
  const copy = bytes.slice();
  new DataView(copy.buffer).setUint32(offset, word);
  return copy;
}

/** A file whose header and checksum are right, whatever it holds. */
function holding(unpacked, length = unpacked.length) {
  const packed = deflateSync(unpacked, { level: 1 });
  const bytes = new Uint8Array(32 + packed.length);
  bytes.set(good.subarray(0, 32));
  bytes.set(packed, 32);
  return withWord(20, packed.length, withWord(24, length, withWord(28, checksumOf(packed), bytes)));
}

test.each([
  ['empty', new Uint8Array(0), 'The save is empty'],
  ['cut in its header', good.subarray(0, 10), 'cut short'],
  ['one byte short', good.subarray(0, -1), `cut short: it has ${good.length - 1} of`],
  ['one byte long', Uint8Array.of(...good, 0), 'damaged'],
  ['a replay', strToU8(createSim(brawl, { record: true }).replay()), 'not a save'],
  ['text', 'PLAYHEAD SAVE', 'A save is a Uint8Array, not "PLAYHEAD SAVE"'],
  ['copied as text', good.filter((byte) => byte !== 13), 'copied as text'],
  ['of another game', createSim(keeper).save(), 'another game: "keeper", not "brawl"'],
  ['of newer rules', createSim({ ...brawl, rules: 2 }).save(), 'newer version of brawl'],
  ['of a newer format', withWord(16, 2), 'newer format (2)'],
  ['too large', new Uint8Array(MAX_SAVE_BYTES + 1), 'the limit is 64 MB'],
  ['too large when unpacked', withWord(24, MAX_SAVE_BYTES + 1), 'the limit is 64 MB'],
  ['larger than it says', holding(new Uint8Array(1e6), 100), 'more than it says'],
  ['something else inside', holding(strToU8('[{}]')), 'damaged: "game" is missing'],
])('a save that is %s is refused', (_, bytes, message) => {
  expect(() => loadSim(brawl, bytes)).toThrow(message);
});

test('a save opens from the middle of a larger buffer, as Node reads files', () => {
  const padded = Uint8Array.of(1, 2, 3, ...good, 4);
  expect(loadSim(brawl, padded.subarray(3, -1)).tick).toBe(90);
});

test('no changed byte goes unnoticed', () => {
  const random = createRandom(1);
  const places = [
    ...Array(32).keys(),
    ...Array(casesOf(100))
      .fill(0)
      .map(() => random.integer(32, good.length - 1)),
  ];
  for (const at of places) {
    const bytes = good.slice();
    bytes[at] ^= 1 << random.integer(0, 7);
    expect(() => loadSim(brawl, bytes), `byte ${at}`).toThrow(/save/);
  }
});

test('any change to what a save holds gives a sim, or an error about the save', () => {
  const random = createRandom(2);
  const items = JSON.parse(strFromU8(inflateSync(good.subarray(32))));
  const junk = [null, -1, 1e9, 0.5, 'x', true, [], {}, [0], ['Map'], ['Shared', 0]];
  let refused = 0;
  for (let i = 0; i < casesOf(150); i++) {
    const changed = items.with(random.integer(0, items.length - 1), random.pick(junk));
    try {
      loadSim(brawl, holding(strToU8(JSON.stringify(changed))));
    } catch (error) {
      expect(error.message).toMatch(/^The save (is|doesn't fit) /);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(30);
});
