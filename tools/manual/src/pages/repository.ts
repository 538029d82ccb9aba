import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The repository's root folder. */
export const REPOSITORY = fileURLToPath(new URL('../../../../', import.meta.url));

/** The entry of the package that `playhead/<name>` stands for. */
export function entryOf(name: string): string {
  return join(REPOSITORY, 'packages', name, 'src/index.ts');
}
