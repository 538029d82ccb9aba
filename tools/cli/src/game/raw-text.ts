import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Vite's `import text from './cave.tmx?raw'`, by which a simulation gets its maps. */
export const rawText: Plugin = {
  name: 'raw-text',
  setup({ onLoad }): void {
    onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};
