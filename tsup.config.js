import { defineConfig } from 'tsup';
import { packagesIn } from './tools/config/folders.js';

export default defineConfig([
  // The root package holds every package as a subpath. Splitting keeps one copy of core among them.
  {
    entry: {
      ...Object.fromEntries(
        packagesIn('packages').map((name) => [name, `packages/${name}/src/index.ts`]),
      ),
      'sound-worker': 'packages/audio/src/worker/sound-worker.ts',
    },
    format: 'esm',
    splitting: true,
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
]);
