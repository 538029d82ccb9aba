import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { rawText } from '../cli/src/game/raw-text.ts';

const PROJECT = '.turbo/declarations.json';

/** Declares each file that the entry leads to. tsup joins those far faster than it compiles. */
function declare() {
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: '../src',
    outDir: 'declarations',
    // They refer to the other packages as built, not to their sources.
    paths: {},
  };
  const include = ['../src/index.ts', '../src/**/*.d.ts'];
  mkdirSync('.turbo', { recursive: true });
  writeFileSync(PROJECT, JSON.stringify({ extends: '../tsconfig.json', compilerOptions, include }));
  execFileSync(process.execPath, ['../../tools/config/tsc.js', '-p', PROJECT], {
    stdio: 'inherit',
  });
  return '.turbo/declarations/index.d.ts';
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
