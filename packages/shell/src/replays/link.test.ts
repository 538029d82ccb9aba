import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { createRandom, createSim, loadSim, MAX_REPLAY_BYTES, verifyReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { startRun, walker } from '../../test/walker';
import { checkLinkable, packReplay, unpackReplay } from './link';

function replayOf(ticks) {
  const { run, play } = startRun();
  play(ticks);
  return run.sim.replay();
}

test('a link gives back its replay, and needs no escaping', async () => {
  const text = replayOf(3600);
  const fragment = await packReplay(text);
  expect(fragment).toMatch(/^#replay=[\w-]+$/);
  expect(await unpackReplay(fragment)).toBe(text);
});

test.each([').', '>', '&utm_source=mail'])('a link opens with "%s" after it', async (rest) => {
  const text = replayOf(60);
  expect(await unpackReplay((await packReplay(text)) + rest)).toBe(text);
});

test('the first format of a link still opens', async () => {
  const sample = readFileSync(new URL('../../test/samples/link-1.txt', import.meta.url), 'utf8');
  expect(verifyReplay(walker, await unpackReplay(sample.trim()))).toMatchObject({
    ok: true,
    ticks: 200,
    status: { score: 100 },
  });
});

test('a link that is cut short or altered says so', async () => {
  const whole = await packReplay(replayOf(600));
  const altered = whole.slice(0, 60) + (whole[60] === 'A' ? 'B' : 'A') + whole.slice(61);
  for (const fragment of [whole.slice(0, -8), altered, '#replay=', '#replay=<b>']) {
    await expect(unpackReplay(fragment)).rejects.toThrow('cut short or damaged');
  }
});

test('a run too long for a link is refused, with what to do instead', async () => {
  const random = createRandom(1);
  const noise = Array.from({ length: 9000 }, () => random.range(0, 1)).join();
  await expect(packReplay(noise)).rejects.toThrow('Save the replay');
});

test('a link past the limits is refused by name', async () => {
  const packed = deflateSync(Buffer.alloc(MAX_REPLAY_BYTES + 1)).toString('base64url');
  await expect(unpackReplay(`#replay=${packed}`)).rejects.toThrow('32 MB');
  await expect(unpackReplay(`#replay=${'A'.repeat(64_000)}`)).rejects.toThrow('64,000 characters');
});

test('a link may not hold a replay that starts from a save', () => {
  const { run, play } = startRun();
  play(10);
  const carried = createSim(walker, { ...run.sim.start, from: run.sim.snapshot(), record: true });
  expect(() => checkLinkable(walker, carried.replay())).toThrow('starts from a saved game');
  expect(() => checkLinkable(walker, loadSim(walker, run.sim.save()).replay())).not.toThrow();
});
