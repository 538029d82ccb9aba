import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import {
  compileEarly,
  hotReload,
  licences,
  systemNames,
  trimLdtk,
} from '../../packages/vite/src/index.ts';
import { sourceAliases } from './sources.js';

const own = readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8');

/** Serves and builds one page. Relative URLs let it run from any sub-path. */
export default defineConfig({
  base: './',
  resolve: { alias: sourceAliases },
  plugins: [hotReload(), systemNames(), compileEarly(), trimLdtk(), licences({ own })],
  build: { outDir: 'page', chunkSizeWarningLimit: 1000, reportCompressedSize: false },
});
