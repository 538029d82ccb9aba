import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { createRandom, createSim, verifyReplay } from '@playhead/core';
import { seconds, stepFor, stepUntil } from '@playhead/testing';
import { describe, expect, test } from 'vitest';
import { casesOf } from '../../../packages/testing/test/mutations';
import { createBot, game } from '../src';
import { SOLUTIONS } from '../src/bot/shots';
import { STARTER } from '../src/editor/drafts';
import {
  packLevel,
  readLevelFile,
  unpackLevel,
  writeLevelFile,
} from '../src/editor/sharing/level-file';
import { checkProof, proveWin } from '../src/editor/sharing/proof';
import { Refusal } from '../src/editor/sharing/refusal';
import { box, grump, island } from '../src/sim/levels/kit';
import { LEVELS } from '../src/sim/levels/levels';
import { startingAmmo } from '../src/sim/round';

// These two stand for what players have shared. They are never made again.
const sample = (name) => readFileSync(new URL(`./shared/${name}`, import.meta.url), 'utf8');
const [FILE, LINK] = [sample('format-1.level.txt'), sample('format-1.link.txt').trim()];
const shared = readLevelFile(FILE);

const linkTo = (text) => `#level=${deflateSync(text).toString('base64url')}`;
const fileWith = (changes) => JSON.stringify({ ...JSON.parse(FILE), ...changes });
const levelWith = (changes) => fileWith({ level: { ...shared.level, ...changes } });

function played(data, player, options = {}) {
  const sim = createSim(game, { data, record: true, seed: 99, ...options });
  stepUntil(sim, () => sim.status().phase !== 'playing', { player, within: seconds(300) });
  return sim;
}

test('a file and a link of format 1 open, with every kind of piece, and their win holds', async () => {
  expect(await unpackLevel(LINK)).toEqual(shared);
  expect(shared).toEqual({ level: JSON.parse(FILE).level, proof: JSON.parse(FILE).proof });
  expect(new Set(shared.level.pieces.map(({ kind }) => kind)).size).toBe(10);
  const win = await checkProof(shared.level, shared.proof);
  expect(verifyReplay(game, win)).toMatchObject({ ok: true, status: { phase: 'won' } });
});

describe('a proof', () => {
  // Level 3 needs a split, and level 22 has mills to wait for. The sweep takes all but the tours.
  const numbers = LEVELS.flatMap(({ tour }, i) =>
    (process.env.SWEEP ? !tour : i === 2 || i === 21) ? [i + 1] : [],
  );
  test.each(numbers)('repeats a win of a copy of level %i, to the point', async (level) => {
    const { world, knoll, width, pieces } = LEVELS[level - 1];
    const ammo = startingAmmo(createSim(game, { options: { level } }).world);
    const data = { title: '', world, knoll, width, ammo, pieces };
    const sim = played(data, createBot(SOLUTIONS[level - 1]));
    const opened = await unpackLevel(await packLevel(await proveWin(sim.replay())));
    const win = await checkProof(opened.level, opened.proof);
    expect(verifyReplay(game, win).status).toMatchObject({
      phase: 'won',
      score: sim.status().score,
    });
  });

  test('is worth nothing for a level that has been changed since', async () => {
    const { level, proof } = await proveWin(played(STARTER, createBot()).replay());
    const harder = { ...level, pieces: [...level.pieces, grump(20, 100)] };
    await expect(checkProof(harder, proof)).rejects.toMatchObject({ reason: 'notWon' });
  });

  test('is not given for a loss, or for a win by boulders', async () => {
    const lost = played(STARTER, createBot(Array(3).fill({ degrees: 5, power: 0.3 })));
    const helped = played(STARTER, ({ tick }) => ({ boulder: tick % 20 === 0 }));
    expect([lost, helped].map((sim) => sim.status().phase)).toEqual(['lost', 'won']);
    for (const sim of [lost, helped])
      await expect(proveWin(sim.replay())).rejects.toMatchObject({ reason: 'notWon' });
  });

  test('by rules that this build lacks asks for a newer game', async () => {
    const check = checkProof(shared.level, { ...shared.proof, rules: game.rules + 1 });
    await expect(check).rejects.toMatchObject({ reason: 'newer' });
  });
});

test.each([
  ['notJson', ''],
  ['notJson', FILE.slice(0, -20)],
  ['notALevel', 'null'],
  ['notALevel', readFileSync(new URL('./recorded.replay.json', import.meta.url), 'utf8')],
  ['notALevel', fileWith({ game: 'bacteria' })],
  ['newer', fileWith({ format: 2 })],
  ['newer', fileWith({ format: 2, level: undefined })],
  ['notWon', fileWith({ proof: undefined })],
  ['notWon', fileWith({ proof: { ...shared.proof, wonAt: 1e9 } })],
  ['tooLarge', FILE + ' '.repeat(200_000)],
  ['tooManyPieces', levelWith({ pieces: Array(151).fill(grump(900, 0)) })],
  ['crowded', levelWith({ pieces: Array(30).fill(grump(900, 0)) })],
  ['noGrumps', levelWith({ pieces: [] })],
  ['outside', levelWith({ pieces: [grump(2000, 0)] })],
  ['badValue', levelWith({ title: 'x'.repeat(41) })],
  ['badValue', fileWith({ format: '1' })],
  ['badValue', fileWith({ level: null })],
  ['badValue', levelWith({ ammo: [] })],
])('a bad file, or a link to one, is refused as %s (%#)', async (reason, text) => {
  expect(() => readLevelFile(text)).toThrow(expect.objectContaining({ reason }));
  await expect(unpackLevel(linkTo(text))).rejects.toMatchObject({ reason });
});

test('a refusal names the wrong value, in both languages', () => {
  const place = expect.stringContaining('pieces.1.material');
  expect(() =>
    readLevelFile(levelWith({ pieces: [grump(900, 0), box('cheese', 800, 0)] })),
  ).toThrow(expect.objectContaining({ text: { en: place, es: place } }));
});

test.each([
  ['damagedLink', LINK.slice(0, -9)],
  ['damagedLink', '#level='],
  ['linkTooLong', LINK + 'A'.repeat(32_000)],
  ['tooLarge', linkTo(' '.repeat(20_000_000))],
])('a bad link is refused as %s (%#)', async (reason, link) => {
  await expect(unpackLevel(link)).rejects.toMatchObject({ reason });
});

test('a file that an editor has saved again, and a link at the end of a sentence, read the same', async () => {
  const spread = JSON.stringify(JSON.parse(FILE), null, '\t').replaceAll('\n', '\r\n');
  expect(readLevelFile(`\uFEFF${spread}\r\n`)).toEqual(shared);
  expect(await unpackLevel(`${LINK}).`)).toEqual(shared);
});

test('the fullest level, with any title, fits in a link', async () => {
  const random = createRandom(1);
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  const islands = Array.from({ length: 149 }, (_, i) => {
    const left = 200 + 130 * (i % 15) + random.range(0, 9);
    return island(left, left + random.range(100, 120), 100 + 5 * i + random.range(0, 9));
  });
  const pieces = JSON.parse(JSON.stringify([grump(900, 0), ...islands], rounded));
  const full = {
    ...shared,
    level: { ...shared.level, title: '<b>Ñu</b> 🌟 {n}', width: 2300, pieces },
  };
  const link = await packLevel(full);
  expect(link.length).toBeLessThan(16_000);
  expect(await unpackLevel(link)).toEqual(full);
});

describe('under seeded mutations', () => {
  const ROUNDS = casesOf(60);
  const ODD = [
    null,
    true,
    '',
    'rope',
    'iron',
    'ball',
    [],
    {},
    -1,
    0,
    3,
    16,
    400,
    -900,
    1280,
    1e308,
  ];

  function slotsOf(value) {
    if (typeof value !== 'object' || value === null) return [];
    return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
  }

  function mutated(random) {
    const file = JSON.parse(FILE);
    const slots = slotsOf(file);
    const [parent, key] = random.pick(slots);
    const [other, otherKey] = random.pick(slots.filter(([, name]) => name === key));
    parent[key] = structuredClone(
      random.chance(0.5) ? other[otherKey] : random.pick([...ODD, undefined]),
    );
    return JSON.stringify(file);
  }

  test('a file is refused in words, or gives a level that runs', { timeout: 600_000 }, () => {
    const random = createRandom(7);
    let opened = 0;
    for (let round = 0; round < ROUNDS; round++) {
      let read: ReturnType<typeof readLevelFile>;
      try {
        read = readLevelFile(mutated(random));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        continue;
      }
      opened++;
      expect(readLevelFile(writeLevelFile(read))).toEqual(read);
      const sim = createSim(game, { data: read.level });
      stepFor(sim, 10);
      for (const [name, holds] of Object.entries(game.invariants))
        expect(holds(sim.world), name).toBe(true);
    }
    expect(opened).toBeGreaterThan(ROUNDS / 20);
  });

  test('a link is refused in words, or gives the same level', { timeout: 600_000 }, async () => {
    const random = createRandom(8);
    for (let round = 0; round < ROUNDS; round++) {
      const at = Math.floor(random.range(7, LINK.length));
      const link = LINK.slice(0, at) + random.pick(['', 'A', 'zz', '%', 'é']) + LINK.slice(at + 1);
      await unpackLevel(link).then(
        (read) => expect(read).toEqual(shared),
        (error) => expect(error).toBeInstanceOf(Refusal),
      );
    }
  });
});
