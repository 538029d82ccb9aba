import { expect, test } from 'vitest';
import { loadTextures } from './load-textures';

const source = (value) => ({ load: async () => value });

test('lists and records keep their shape, and progress climbs to 1', async () => {
  const progress = [];
  const sources = {
    load: source('a'),
    rocks: [source('b'), source('c')],
    hero: { run: [source('d')] },
  };
  const loaded = await loadTextures(sources, {}, (fraction) => progress.push(fraction));
  expect(loaded).toEqual({ load: 'a', rocks: ['b', 'c'], hero: { run: ['d'] } });
  expect(progress).toEqual([0.25, 0.5, 0.75, 1]);
});

test('a failure names the texture and the cause', async () => {
  const broken = { load: () => Promise.reject(new Error('run.png is missing')) };
  await expect(loadTextures({ hero: { run: broken } }, {})).rejects.toThrow(
    'Texture "hero.run": run.png is missing',
  );
});

test('a bare URL is refused, with the cure', async () => {
  await expect(loadTextures({ moon: 'moon.png' }, {})).rejects.toThrow(
    'Texture "moon" must be made by drawn(), image() or pixels()',
  );
});
