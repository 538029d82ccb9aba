import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  external: [/^@playhead\//],
  // Declarations refer to the other packages as built, not to their sources.
  dts: { compilerOptions: { paths: {} } },
  sourcemap: true,
  clean: true,
});
