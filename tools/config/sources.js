import { join } from 'node:path';
import { packagesIn, root } from './folders.js';

/** Vite aliases from each `@playhead/*` name to its source, so that tests and pages need no build. */
export const sourceAliases = ['packages', 'apps'].flatMap((parent) =>
  packagesIn(parent).map((name) => ({
    find: new RegExp(`^@playhead/${name}$`),
    replacement: join(root, parent, name, 'src/index.ts'),
  })),
);
