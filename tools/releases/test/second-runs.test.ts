import { readFileSync } from 'node:fs';
import { loadSim, readReplay, verifyReplay } from '@playhead/core';
import { stepFor } from '@playhead/testing';
import { readTrace } from '@playhead/timeline';
import { expect, test } from 'vitest';
import { readLevelFile, unpackLevel } from '../../../apps/slingshot/src/editor/sharing/level-file';
import { checkProof } from '../../../apps/slingshot/src/editor/sharing/proof';
import { unpackReplay } from '../../../packages/shell/src/replays/link';
import { unpackProject } from '../../manual/src/playground/link';
import { scenes } from '../2/scenes';
import { game as picnic } from '../2/scenes/picnic';
import { expectToHold } from './expect-to-hold';
import { apps, sampleFile, samplesIn, sampleText } from './samples';

/** Loads a save, and plays it to the end of the replay that it was made in. */
function expectToGoOn(game, save, text) {
  const sim = loadSim(game, readFileSync(sampleFile(save)));
  const replay = readReplay(game, text);
  expect(sim.tick).toBeLessThan(replay.ticks);
  while (sim.tick < replay.ticks) sim.step(replay.inputsAt(sim.tick + 1));
  expect(sim.hash()).toBe(JSON.parse(text).finalHash);
  return sim;
}

test('every replay of the second release has its scene', () => {
  expect(scenes.map(({ id }) => `${id}.replay.json`).sort()).toEqual(samplesIn('replays').sort());
});

test.for(scenes)('on engine 2, $id holds at every checkpoint, and its save goes on', (game) => {
  const text = sampleText(`replays/${game.id}.replay.json`);
  expectToHold(game, text);
  expectToGoOn(game, `saves/${game.id}.save`, text);
});

test.each(['from-the-start', 'from-a-save', 'traced'])('a replay of format 2 holds: %s', (name) => {
  const text = sampleText(`formats/${name}.replay.json`);
  const { start, retunings, save } = { ...JSON.parse(text), ...readReplay(picnic, text) };
  expect([start.players, start.data.dishes[1]]).toEqual([3, 'piña 🍍']);
  if (name === 'from-a-save') expect(save).toBeDefined();
  else expect(JSON.stringify(retunings)).toContain('90');
  if (name === 'traced') expect([...readTrace(text)].at(-1).tick).toBe(180);
  expectToHold(picnic, text);
});

test('a save with its recording goes on to the same replay', () => {
  const text = sampleText('formats/from-the-start.replay.json');
  const sim = expectToGoOn(picnic, 'formats/picnic.save', text);
  expect(JSON.parse(sim.replay()).hashes).toEqual(JSON.parse(text).hashes);
});

// A save moves on to the newest rules, so only where it stands is fixed.
test.for(apps)('a save of $game.id opens where it was made, and plays on', ({ game }) => {
  const sim = loadSim(game, readFileSync(sampleFile(`games/${game.id}.save`)));
  const status = JSON.parse(sampleText(`games/${game.id}.status.json`));
  expect(JSON.parse(JSON.stringify(sim.status()))).toMatchObject(status);
  stepFor(sim, 10);
  expect(verifyReplay(game, sim.replay()).ok).toBe(true);
});

test("a level's link and its file open, and its win holds", async () => {
  const { level, proof } = await unpackLevel(sampleText('links/level.txt'));
  expect(readLevelFile(sampleText('links/level-file.txt'))).toEqual({ level, proof });
  expect(level.title).toBe('Ñandú 🌟');
  expect(JSON.parse(await checkProof(level, proof)).status.phase).toBe('won');
});

test("a replay's link and a link to the playground open", async () => {
  const replay = sampleText('formats/from-the-start.replay.json');
  expect(await unpackReplay(sampleText('links/replay.txt'))).toBe(replay);
  expect(unpackProject(sampleText('links/code.txt')).files['src/main.ts']).toContain('¡Hola!');
});
