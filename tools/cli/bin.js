#!/usr/bin/env node
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { nodeWarning } from './node-version.js';

// Only a warning, since `sim`, `verify` and `fuzz` need neither Vite nor Vitest.
const warning = nodeWarning();
if (warning) console.error(warning);

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// A checkout runs its sources, so that it needs no build and never runs a stale one.
if (existsSync(here('src/main.ts'))) {
  if (!existsSync(here('node_modules'))) {
    // Standard output is for results.
    execFileSync(process.execPath, [here('../tasks/install.js')], { stdio: ['ignore', 2, 2] });
  }
  const { createJiti } = await import('jiti');
  const entryOf = (name) => here(`../../packages/${name}/src/index.ts`);
  const alias = Object.fromEntries(
    ['core', 'net', 'timeline'].map((name) => [`@playhead/${name}`, entryOf(name)]),
  );
  const jiti = createJiti(import.meta.url, { alias });
  const { main } = await jiti.import('./src/main.ts');
  process.exitCode = await main(process.argv, {
    root: here('../../'),
    isCheckout: true,
    engine: here('src/game/engine.ts'),
    entryOf,
    load: (name) => jiti.import(entryOf(name)),
  });
} else {
  const { main } = await import('../../dist/cli/main.js');
  process.exitCode = await main(process.argv, {
    root: here('../../'),
    isCheckout: false,
    engine: here('../../dist/cli/engine.js'),
    entryOf: (name) => here(`../../dist/${name}.js`),
    load: (name) => import(`../../dist/${name}.js`),
  });
}
