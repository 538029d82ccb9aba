import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planted, project } from '../../test/playhead';

test('fuzz exits with 0, and writes nothing, for a sound game', () => {
  const { playhead, path } = project({ 'game.ts': planted('cartGame') });
  const { status, stdout } = playhead('fuzz game.ts --seeds 2 --ticks 90 --seconds 1000');
  expect([status, stdout.split('\n')[0]]).toEqual([
    0,
    'Played 180 ticks with 2 saves and 2 rollbacks; 0 runs had several players',
  ]);
  expect(readdirSync(path(''))).toEqual(['game.ts']);
});

test('fuzz ends by itself, given --seconds in place of --seeds', () => {
  const { playhead } = project({ 'game.ts': planted('cartGame') });
  const { status, stdout } = playhead(
    'fuzz game.ts --seconds 1 --ticks 5 --no-saves --processes 1',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/with 0 saves.*Found 0 bugs/s)]);
});

test.each([
  [
    'withHiddenState',
    '--seeds 1',
    'divergence',
    /tick 150, after system leakFuel, in component Cart/,
  ],
  ['withNaN', '--seeds 2', 'nan', /Velocity\.x .*NaN.*recoil/],
  [
    'withRareCrash',
    '--seeds 3 --level 7',
    'throw',
    /reload failed.*Jammed\n.*planted-bugs\.ts:\d+/,
  ],
])('fuzz names the bug of %s, and writes a short replay', (maker, flags, kind, naming) => {
  const { playhead, path } = project({ 'game.ts': planted(maker) });
  const { status, stdout } = playhead(`fuzz game.ts ${flags} --out found`);
  expect([status, stdout]).toEqual([1, expect.stringMatching(naming)]);
  const files = readdirSync(path('found'));
  expect(files).toEqual([expect.stringContaining(`cart-${kind}-`)]);
  expect(JSON.parse(readFileSync(path(`found/${files[0]}`), 'utf8')).ticks).toBeLessThan(200);
});

test('fuzz reports the same, in the same order, from three processes as from one', () => {
  const [one, three] = [1, 3].map((processes) => {
    const { playhead, path } = project({ 'game.ts': planted('withThreeBugs') });
    const { stdout } = playhead(`fuzz game.ts --seeds 7 --ticks 60 --processes ${processes}`);
    const replays = readdirSync(path('fuzz')).map((name) =>
      readFileSync(path(`fuzz/${name}`), 'utf8'),
    );
    return { stdout, replays };
  });
  // The second process has seeds 2 and 5, and the third 3 and 6, so both meet the NaN.
  expect(one.stdout.match(/^Seed \d/gm)).toEqual(['Seed 2', 'Seed 3', 'Seed 6']);
  expect(one.replays).toHaveLength(3);
  expect(three).toEqual(one);
});

test('fuzz names the tuning that a bug needs, given --extreme-tuning', () => {
  const { playhead } = project({ 'game.ts': planted('withFragileTuning') });
  const { status, stdout } = playhead('fuzz game.ts --seeds 2 --ticks 50 --extreme-tuning');
  expect([status, stdout]).toEqual([1, expect.stringContaining('tuning: {"tank":{"size":0}}')]);
});

test.each([
  ['withEndlessLoop', '--timeout 1', 'hang', /hangs on tick (\d+), in system reload/],
  ['withEndlessHoard', '--timeout 60', 'memory', /out of memory.* tick (\d+), in system reload/],
])('fuzz outlives %s, and writes a replay up to its tick', (maker, flags, kind, naming) => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=128');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { playhead, path } = project({ 'game.ts': planted(maker) });
  const { status, stdout } = playhead(`fuzz game.ts ${flags}`);
  expect([status, stdout]).toEqual([1, expect.stringMatching(naming)]);
  expect(stdout).toMatch(/^Seed 1, level 1: .*Found 1 bug in 1 seed of cart/s);
  const { ticks } = JSON.parse(readFileSync(path(`fuzz/cart-${kind}-1.replay.json`), 'utf8'));
  expect(ticks).toBe(Number(naming.exec(stdout)[1]));
});
