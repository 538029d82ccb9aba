import { relative } from 'node:path';
import type { Installation } from '../program/installation';
import { cdCommand } from '../terminal/shell-command';
import { dependenciesWhere, readManifest } from './manifest';
import { nameAfter } from './naming';
import { packPlayhead } from './tarball';
import { edit, fillManifest, importedIn, type Project, readTemplate } from './template';

const TOOLS = ['typescript', 'vite', 'vitest'];
/** What the page and the server of an online game need. */
const ONLINE = [
  '@colyseus/core',
  '@colyseus/sdk',
  '@colyseus/ws-transport',
  'cors',
  'express',
  'express-rate-limit',
  'libsql',
];

function withSubpaths(code: string): string {
  return code
    .replaceAll("from '@playhead/core'", "from 'playhead'")
    .replaceAll("from '@playhead/", "from 'playhead/");
}

function stepsInto(folder: string): string[] {
  const way = relative('.', folder);
  if (way === '') return [];
  return [cdCommand(way.startsWith('..') ? folder : way)];
}

/** A game that stands alone, and carries the Playhead that made it. */
export async function standaloneProject(
  folder: string,
  template: string,
  installation: Installation,
): Promise<Project> {
  const naming = nameAfter(folder);
  const files = readTemplate(installation, template, 'standalone', naming);
  const { version, devDependencies, peerDependencies } = readManifest(installation.root);
  const tarball = `vendor/playhead-${version}.tgz`;
  const imported = importedIn('src/', files, installation);
  const isOnline = String(files.get('src/main.ts')).includes('online(');
  fillManifest(files, naming.id, {
    dependencies: {
      ...dependenciesWhere(imported, (name) => !name.startsWith('@playhead/')),
      ...dependenciesWhere(peerDependencies, (name) => isOnline && ONLINE.includes(name)),
      playhead: `file:${tarball}`,
    },
    devDependencies: dependenciesWhere(devDependencies, (name) => TOOLS.includes(name)),
  });
  for (const path of files.keys()) if (path.endsWith('.ts')) edit(files, path, withSubpaths);
  edit(files, 'README.md', (text) => text.replace('# Title', `# ${naming.title}`));
  // npm leaves a .gitignore out of a package, so it travels under another name.
  files.set('.gitignore', String(files.get('gitignore')));
  files.delete('gitignore');
  files.set(tarball, await packPlayhead(installation));
  return { files, nextSteps: [...stepsInto(folder), 'npm install', 'npm start'] };
}
