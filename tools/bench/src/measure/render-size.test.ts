import { expect, test } from 'vitest';
import { bundlePackage } from './size';

const PLAIN_SCENE = ['createRenderer', 'bindSprites', 'bindView', 'followCamera'];

/** Exports that a plain scene doesn't import, and the modules that come with each. */
const FEATURES = {
  addFilter: /add-filter|start-filters|FilterSystem|FilterPipe/,
  shaderFilter: /shader-filter/,
  addLights: /src\/lights\//,
  createFlash: /src\/flash\//,
  splitScreen: /src\/panes\//,
  addMinimap: /src\/minimap\//,
  frameTargets: /frame-targets/,
  addTransitions: /src\/transitions\//,
};

const plain = await bundlePackage('render', PLAIN_SCENE);
const withFeatures = await bundlePackage('render', [...PLAIN_SCENE, ...Object.keys(FEATURES)]);

test.each(Object.entries(FEATURES))('only a scene that imports %s loads it', (_, pattern) => {
  expect(plain.modules.filter((id) => pattern.test(id))).toEqual([]);
  expect(withFeatures.modules).toContainEqual(expect.stringMatching(pattern));
});
