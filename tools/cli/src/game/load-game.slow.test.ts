import { expect, test } from 'vitest';
import { inRepository, project } from '../../test/playhead';

const CORE = JSON.stringify(inRepository('packages/core/src/index.ts'));

/** An installed core that can be told from the command's own by its `createSim`. */
const installed = (name) => ({
  [`node_modules/${name}/index.js`]: `export * from ${CORE};
    export function createSim() { throw new Error('This is the core in ${name}'); }`,
});
const gameOn = (name) => `import { defineGame } from '${name}';
  export const game = defineGame({ id: 'empty' });`;

test.each(['playhead', '@playhead/core'])('the core is the %s that the game imports', (name) => {
  const files = {
    ...installed('playhead'),
    ...installed('@playhead/core'),
    'game.js': gameOn(name),
  };
  expect(project(files).playhead('fuzz game.js --seeds 1').stdout).toContain(
    `This is the core in ${name}`,
  );
});

test('a game with nothing installed runs, and finds the files beside it', () => {
  const { playhead } = project({
    'levels/phase.tsx': 'won',
    'levels/score.txt': '42',
    'levels/score.ts': `import { readFileSync } from 'node:fs';
      export const score: number = Number(readFileSync(new URL('score.txt', import.meta.url)));`,
    'game.ts': `import { defineGame } from 'playhead';
      import phase from './levels/phase.tsx?raw';
      import { score } from './levels/score';
      export const game = defineGame({ id: 'won', status: () => ({ phase, score }) });`,
  });
  expect(playhead('sim game.ts').stdout).toBe('{"phase":"won","score":42}\n');
});

test.each([
  ['is missing', {}, 'no such file or folder'],
  ['has no game', { 'game.ts': 'export const game = 1;' }, 'must export "game"'],
  ['does not parse', { 'game.ts': '\nexport const = ;' }, 'game.ts:2: '],
  ['needs a browser', { 'game.ts': 'document.title = "";' }, 'document is not defined'],
  [
    'imports two cores',
    {
      ...installed('playhead'),
      ...installed('@playhead/core'),
      'game.ts': `import '@playhead/core'; ${gameOn('playhead')}`,
    },
    'two copies of the core',
  ],
])('a module that %s is refused with the cause', (_, files, cause) => {
  const { status, stderr } = project(files).playhead('sim game.ts');
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a system keeps its name where two files have one of that name', () => {
  const { playhead } = project({
    'other.js': 'export function update() {}',
    'game.js': `import { defineGame } from 'playhead';
      import * as other from './other.js';
      function update() { throw new Error('Stalled'); }
      export const game = defineGame({ id: 'twins', systems: { move: [other.update, update] } });`,
  });
  expect(playhead('fuzz game.js --seeds 1').stdout).toContain('update failed on tick 1');
});
