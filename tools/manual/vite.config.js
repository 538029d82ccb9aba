import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { licences, systemNames } from '../../packages/vite/src/index.ts';
import { sourceAliases } from '../config/sources.js';
import { publicAliases } from './src/examples/aliases.ts';
import { manual } from './src/site/manual.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: './',
  resolve: { alias: [...sourceAliases, ...publicAliases] },
  plugins: [
    manual(),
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
