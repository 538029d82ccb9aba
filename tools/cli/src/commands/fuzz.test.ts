import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planted, project } from '../../test/playhead';

test('fuzz exits with 0, and writes nothing, for a sound game', () => {
  const { playhead, path } = project({ 'game.ts': planted('cartGame') });
  expect(playhead('fuzz game.ts --seeds 2 --ticks 100').status).toBe(0);
  expect(readdirSync(path(''))).toEqual(['game.ts']);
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
