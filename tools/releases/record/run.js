import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { sourceAliases } from '../../config/sources.js';

await runnerImport(fileURLToPath(new URL('main.ts', import.meta.url)), {
  resolve: { alias: sourceAliases },
});
