import { defineConfig } from 'tsup';
import { rawText } from '../cli/src/game/raw-text.ts';
import { declare } from './declare.js';

/** With no `paths`, declarations refer to the other packages as built, not to their sources. */
const asBuilt = { paths: {} };

export default defineConfig(() => ({
  entry: ['src/index.ts'],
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
