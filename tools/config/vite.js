import { defineConfig } from 'vite';
import { sourceAliases } from './sources.js';

/** Serves and builds one game's page. Relative URLs let it run from any sub-path. */
export default defineConfig({
  base: './',
  resolve: { alias: sourceAliases },
  build: { outDir: 'page', chunkSizeWarningLimit: 1000 },
});
