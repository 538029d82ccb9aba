import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagesIn, root } from '../../config/folders.js';
import { keep } from './samples';

const read = (path: string): string => readFileSync(join(root, path), 'utf8');

/** Copies the declarations as built, and the command's help from the API report. */
export function recordApi(): void {
  for (const name of packagesIn('packages')) {
    const uncommented = read(`packages/${name}/dist/index.d.ts`).replace(
      /^ *\/\*\*[\s\S]*?\*\/\n/gm,
      '',
    );
    keep(`api/${name}.d.ts`, uncommented);
  }
  keep('api/command.txt', read('api/command.txt'));
}
