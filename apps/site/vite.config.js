import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { licences } from '../../packages/vite/src/index.ts';
import { sourceAliases } from '../../tools/config/sources.js';
import { site } from './src/output/site.ts';

const repository = fileURLToPath(new URL('../../', import.meta.url));

export default defineConfig({
  base: './',
  appType: 'mpa',
  resolve: { alias: sourceAliases },
  plugins: [
    licences({ own: readFileSync(`${repository}LICENSE`, 'utf8') }),
    site({ repository, url: process.env.SITE_URL }),
  ],
  build: {
    rolldownOptions: { input: ['index.html', 'make/index.html'] },
    modulePreload: false,
    reportCompressedSize: false,
  },
});
