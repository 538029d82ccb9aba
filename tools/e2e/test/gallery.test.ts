import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from '../../../packages/core/src/index';
import { repository } from '../harness/serve.js';
import { games } from '../harness/site.js';

test.each(games)(
  "the card of $id is whole, and names the game's own number of players",
  async (about) => {
    const { game } = await import(`${repository}apps/${about.id}/src/index.ts`);
    expect(about.players).toBe(game.players.max);
    for (const words of [about, about.es]) {
      expect(Object.keys(words)).toEqual(
        expect.arrayContaining(['genre', 'controls', 'touch', 'gamepad']),
      );
    }
  },
);

const page = readFileSync(`${repository}apps/site/make/index.html`, 'utf8');

test("the example on the programmers' page runs as it says", () => {
  const source = /<code>(.*)<\/code>/s
    .exec(page)[1]
    .replace(/<.*?>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  const printed = [];
  const run = new Function(
    'core',
    'console',
    `${source.replace(/import(.*?)from 'playhead'/s, 'const $1 = core')}\nreturn sim.tick;`,
  );
  expect([run(core, { log: (value) => printed.push(value) }), printed]).toEqual([0, [true]]);
});

test("each of that page's links to the manual has its page", () => {
  const names = [...page.matchAll(/manual\/([\w-]+)\.html/g)].map(([, name]) => name);
  expect(names).toContain('getting-started');
  for (const name of names)
    expect(readFileSync(`${repository}docs/${name}.md`, 'utf8')).toMatch(/^# /);
});
