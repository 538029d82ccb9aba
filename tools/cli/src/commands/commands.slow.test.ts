import { readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepository, planted, project } from '../../test/playhead';

const BOT = `export const createBot = () => ({ tick }: { tick: number }) => {
  if (tick === 0) console.log('Hello');
  return { fire: tick % 2 === 0 };
};`;

test('sim prints only the status, and verify tells a replay that holds, diverges or is unreadable', () => {
  const { playhead, path, write } = project({ 'cart/src/index.ts': planted('cartGame') + BOT });
  const played = playhead('sim cart --seed 5 --level 3 --ticks 130 --out runs/a.json');
  expect([played.status, played.stdout]).toEqual([0, '{"phase":"playing","score":65}\n']);
  const text = readFileSync(path('runs/a.json'), 'utf8');
  const file = JSON.parse(text);
  expect(file).toMatchObject({ seed: 5, options: { level: 3 }, ticks: 130 });

  const verify = (content) => {
    write('b.json', content);
    const { status, stdout, stderr } = playhead('verify cart b.json');
    return `${status} ${stdout}${stderr}`;
  };
  const savedAgain = `\uFEFF${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}`;
  expect(verify(savedAgain)).toBe('0 The replay holds: 130 ticks, playing, score 65\n');
  expect(verify(JSON.stringify({ ...file, inputs: {} }))).toMatch(/^1 .*diverges by tick 60/);
  expect(verify(JSON.stringify({ ...file, hashVersion: 0 }))).toMatch(/^0 .*\nNo hash was checked/);
  expect(verify(text.slice(0, 100))).toMatch(/^2 error: The replay is cut short/);
  expect(verify('{"a":\x1b[2J}')).not.toContain('\x1b');
  truncateSync(path('b.json'), 32 * 1024 * 1024 + 1);
  expect(playhead('verify cart b.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('32 MB'),
  });
});

test('a crash in sim exits with 1, and leaves a replay that crashes alike', () => {
  const bot = 'export const createBot = () => ({ tick }) => ({ move: -1, fire: tick % 2 === 0 });';
  const { playhead } = project({ 'game.ts': planted('withRareCrash') + bot });
  const crash = expect.stringContaining('reload failed on tick 17: Jammed');
  expect(playhead('sim game.ts --level 7 --out a.json')).toMatchObject({
    status: 1,
    stderr: crash,
  });
  expect(playhead('verify game.ts a.json')).toMatchObject({ status: 1, stdout: crash });
});

test('sim gives each of its --players a bot, and the replay holds them all', () => {
  const { playhead, path } = project({
    'game.ts': `import { axis, defineGame } from '@playhead/core';
      export const game = defineGame({ id: 'race', players: { min: 1, max: 3 }, actions: { move: axis() } });
      export const createBot = (player = 0) => () => ({ move: player / 2 });`,
  });
  expect(playhead('sim game.ts --players 3 --ticks 10 --out a.json').status).toBe(0);
  const { players, inputs } = JSON.parse(readFileSync(path('a.json'), 'utf8'));
  expect([players, new Set(inputs.map((own) => JSON.stringify(own))).size]).toEqual([3, 3]);
});

test.each([
  ['sim game.ts --seed 1.5', 'must be a whole number'],
  ['fuzz game.ts --level 8', 'from 1 to 7, not 8'],
  ['fuzz game.ts --players 2', 'must be 1 in this game, not 2'],
  ['verify game.ts lost.json', "Can't read lost.json"],
  ['smi game.ts', 'Did you mean sim'],
])('"%s" is refused', (words, cause) => {
  const { playhead } = project({ 'game.ts': planted('cartGame') });
  expect(playhead(words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--help shows the commands and flags of the API report', async () => {
  const { playhead } = project();
  const answers = ['', 'create ', 'sim ', 'verify ', 'fuzz ', 'serve ', 'remove-run '].map((name) =>
    playhead(`${name}--help`),
  );
  expect(answers.filter(({ status }) => status !== 0)).toEqual([]);
  const help = answers.map(({ stdout }) => stdout).join('\n');
  await expect(help).toMatchFileSnapshot(inRepository('api/command.txt'));
});
