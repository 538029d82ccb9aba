import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { writeWorker } from '../../apps/site/src/install/offline.ts';
import { licences, systemNames } from '../../packages/vite/src/index.ts';
import { sourceAliases } from '../config/sources.js';
import { publicAliases } from './src/examples/aliases.ts';
import { manual } from './src/site/manual.ts';
import { playgroundRuntime } from './src/site/runtime.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const alias = [...sourceAliases, ...publicAliases];

export default defineConfig({
  root: here('.'),
  base: './',
  resolve: { alias },
  plugins: [
    manual(),
    playgroundRuntime(alias),
    { name: 'playhead:offline-manual', writeBundle: ({ dir }) => writeWorker(dir) },
    systemNames(),
    licences({ own: readFileSync(here('../../LICENSE'), 'utf8') }),
  ],
  build: {
    outDir: 'page',
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: { input: [here('index.html'), here('example.html')] },
  },
});
