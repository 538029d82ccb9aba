import { join } from 'node:path';
import type { Installation } from '../program/installation';
import { type Files, readFolder } from './folder';
import { asJson, type Dependencies, dependenciesWhere, readManifest } from './manifest';
import type { Naming } from './naming';

/** The folders of `tools/templates/games`. The first is the default. */
export const TEMPLATES = ['shooter', 'physics', 'platformer', 'adventure', 'online', 'blank'];

/** A new game, not yet written, and the commands that start it. */
export interface Project {
  readonly files: Files;
  readonly nextSteps: readonly string[];
}

/** Changes the text of one of the files. */
export function edit(files: Files, path: string, change: (text: string) => string): void {
  files.set(path, change(String(files.get(path))));
}

/** A template's game under its new name, with the project files for where it will live. */
export function readTemplate(
  { root }: Installation,
  template: string,
  home: 'standalone' | 'workspace',
  { id, title }: Naming,
): Files {
  const files = new Map([
    ...readFolder(join(root, 'tools/templates', home)),
    ...readFolder(join(root, 'tools/templates/games', template)),
  ]);
  edit(files, 'src/sim/game.ts', (text) => text.replace(`id: '${template}'`, `id: '${id}'`));
  edit(files, 'index.html', (text) => text.replace(/(?<=<title>)[^<]*/, title));
  edit(files, 'about.json', (text) => asJson({ ...JSON.parse(text), title }));
  return files;
}

/** The packages that the code in one of a game's folders imports, at the templates' versions. */
export function importedIn(folder: string, files: Files, { root }: Installation): Dependencies {
  const code = [...files].flatMap(([path, text]) => (path.startsWith(folder) ? [text] : [])).join();
  const { dependencies } = readManifest(join(root, 'tools/templates'));
  return dependenciesWhere(dependencies, (name) => code.includes(`from '${name}`));
}

/** Adds to the template's `package.json`. */
export function fillManifest(files: Files, name: string, fields: object): void {
  edit(files, 'package.json', (text) =>
    asJson({ name, version: '0.1.0', ...JSON.parse(text), ...fields }),
  );
}
