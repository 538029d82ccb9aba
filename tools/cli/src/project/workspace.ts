import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Installation } from '../program/installation';
import { dependenciesWhere, readManifest } from './manifest';
import { nameAfter } from './naming';
import { fillManifest, importedIn, type Project, readTemplate } from './template';

/** The site's own folders, beside those of its games. */
const SITE_PATHS = ['assets', 'offline'];

/** The checkout of Playhead whose `apps/` holds this folder, if there is one. */
export function repositoryOf(folder: string): string | undefined {
  const repository = dirname(dirname(folder));
  const isCheckout =
    basename(dirname(folder)) === 'apps' &&
    existsSync(join(repository, 'packages/core/package.json')) &&
    readManifest(join(repository, 'packages/core')).name === '@playhead/core';
  return isCheckout ? repository : undefined;
}

/** A game for this repository's `apps/`, which imports the packages beside it. */
export function workspaceProject(
  folder: string,
  template: string,
  installation: Installation,
  repository: string,
): Project {
  const naming = nameAfter(folder);
  const { id } = naming;
  if (id !== basename(folder)) {
    throw new Error(`In apps/, a game's folder is its id and its address: try apps/${id}`);
  }
  const isPackage = ['packages', 'tools'].some((parent) =>
    existsSync(join(repository, parent, id)),
  );
  if (isPackage || SITE_PATHS.includes(id)) {
    throw new Error(`A package or a part of the site is called "${id}": choose another name`);
  }
  const files = readTemplate(installation, template, 'workspace', naming);
  const dependencies = importedIn('src/', files, installation);
  const forTests = importedIn('test/', files, installation);
  fillManifest(files, `@playhead/${id}`, {
    exports: { '.': './dist/index.js' },
    dependencies,
    devDependencies: dependenciesWhere(forTests, (name) => !(name in dependencies)),
  });
  return { files, nextSteps: [`npm start -- ${id}`] };
}
