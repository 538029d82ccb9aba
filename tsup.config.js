import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

// In a checkout, `npx playhead` links this package, which runs `prepare`. It needs only the sources.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
const isLinking = command === 'exec' && event === 'prepare' && existsSync('tools/cli/node_modules');

const bundles = [
  // The root package holds every package as a subpath. Splitting keeps one copy of core among them.
  {
    entry: Object.fromEntries(
      readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`]),
    ),
    format: 'esm',
    splitting: true,
    dts: true,
    clean: ['!cli/**'],
  },
  // The command holds no core: it links its engine with the one that a game resolves.
  {
    entry: { main: 'tools/cli/src/main.ts', engine: 'tools/cli/src/game/engine.ts' },
    outDir: 'dist/cli',
    format: 'esm',
    splitting: false,
    external: ['@playhead/core'],
    clean: true,
  },
];

export default defineConfig(isLinking ? [] : bundles);
