import { defineConfig } from 'tsup';
import { rawText } from '../cli/src/game/raw-text.ts';

export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  external: [/^@playhead\//],
  // Declarations refer to the other packages as built, not to their sources.
  dts: { compilerOptions: { paths: {} } },
  esbuildPlugins: [rawText],
  sourcemap: true,
  clean: true,
});
