import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, mergeConfig } from 'vitest/config';
import { packagesIn, root } from './tools/config/folders.js';
import { testSettings } from './tools/config/test-settings.js';

const foldersIn = (parent) => packagesIn(parent).map((name) => `${parent}/${name}`);
const hasOwnSettings = (folder) => existsSync(join(root, folder, 'vitest.config.js'));

function project(name, parents, options) {
  const folders = parents.flatMap(foldersIn).filter((folder) => !hasOwnSettings(folder));
  return mergeConfig(testSettings(folders, options), { test: { name } });
}

/** Every package's tests in one process, in as few projects as their settings allow. */
export default defineConfig({
  root,
  test: {
    projects: [
      project('packages', ['packages', 'tools'], { areGames: false }),
      project('games', ['apps'], { areGames: true }),
      '{packages,apps,tools}/*/vitest.config.js',
    ],
  },
});
