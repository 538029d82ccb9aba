import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { rawText } from '../cli/src/game/raw-text.ts';
import { declare } from './declare.js';

/** With no `paths`, declarations refer to the other packages as built, not to their sources. */
const asBuilt = { paths: {} };

const WORKER = 'src/worker/sound-worker.ts';

export default defineConfig(() => ({
  // A worker's script goes beside the code that starts it.
  entry: { index: 'src/index.ts', ...(existsSync(WORKER) && { 'sound-worker': WORKER }) },
  format: 'esm',
  external: [/^@playhead\//],
  dts: {
    entry: { index: `${declare('src', 'index.ts', asBuilt)}/index.d.ts` },
    compilerOptions: asBuilt,
  },
  esbuildPlugins: [rawText],
  sourcemap: true,
  clean: true,
}));
