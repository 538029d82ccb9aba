import { expect, test } from 'vitest';
import { bundleCore, MINIMAL_BUDGET, MINIMAL_IMPORTS } from './size';

/** Exports that a minimal game doesn't import, and the modules that come with each. */
const FEATURES = {
  verifyReplay: /valibot|parse-replay|verify-replay/,
  loadSim: /read-save|load-sim|migrate/,
  modes: /plugins\/modes/,
  collision: /plugins\/collision/,
  floodFill: /maths\/tiles/,
  tween: /maths\/tween/,
};

const minimal = await bundleCore(MINIMAL_IMPORTS);
const withFeatures = await bundleCore([...MINIMAL_IMPORTS, ...Object.keys(FEATURES)]);

test('what a minimal game imports from core is within its budget', () => {
  expect(minimal.gzipped).toBeLessThanOrEqual(MINIMAL_BUDGET);
});

test.each(Object.entries(FEATURES))('only a game that imports %s carries it', (_, pattern) => {
  expect(minimal.modules.filter((id) => pattern.test(id))).toEqual([]);
  expect(withFeatures.modules).toContainEqual(expect.stringMatching(pattern));
});

test('a minimal game carries no stock plugin but movement, which also makes things climb', () => {
  const plugins = minimal.modules.flatMap((id) => id.match(/(?<=src\/plugins\/).*/) ?? []);
  expect(plugins.sort()).toEqual(['elevation/elevation.ts', 'movement/movement.ts']);
});
