import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The repository's folder. */
export const root = fileURLToPath(new URL('../../', import.meta.url));

/**
 * The names of the packages in `packages`, `apps` or `tools`. Such a folder can hold other things:
 * a file manager's notes, or what a deleted package left behind.
 */
export function packagesIn(parent) {
  const folder = resolve(root, parent);
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'package.json')))
    .sort();
}
