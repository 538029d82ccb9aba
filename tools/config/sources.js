import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);

/** Vite aliases from each `@playhead/*` name to its source, so that tests and pages need no build. */
export const sourceAliases = ['packages', 'apps'].flatMap((folder) =>
  readdirSync(new URL(folder, root)).map((name) => ({
    find: new RegExp(`^@playhead/${name}$`),
    replacement: fileURLToPath(new URL(`${folder}/${name}/src/index.ts`, root)),
  })),
);
