import { execFileSync } from 'node:child_process';
import { defineConfig } from 'tsup';
import { rawText } from '../cli/src/game/raw-text.ts';

const LOOSE = '.turbo/declarations';

/** Writes a declaration file for each source file. tsup joins those far faster than it compiles. */
function declare() {
  // With no paths, they refer to the other packages as built, not to their sources.
  const flags = '--noEmit false --declaration --emitDeclarationOnly --noCheck --paths null';
  const words = `../../tools/config/tsc.js ${flags} --rootDir src --outDir ${LOOSE}`.split(' ');
  execFileSync(process.execPath, words, { stdio: 'inherit' });
  return `${LOOSE}/index.d.ts`;
}

export default defineConfig(() => ({
  entry: ['src/index.ts'],
  format: 'esm',
  external: [/^@playhead\//],
  dts: { entry: { index: declare() }, compilerOptions: { paths: {} } },
  esbuildPlugins: [rawText],
  sourcemap: true,
  clean: true,
}));
