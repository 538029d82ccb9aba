import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vite';
import { matchServer, offlineFile } from '../../packages/vite/src/index.ts';
import page from './vite-page.js';

const command = fileURLToPath(new URL('../cli/bin.js', import.meta.url));

/** A game's page, which is also built as one file to download. */
export default mergeConfig(page, { plugins: [offlineFile(), matchServer({ command })] });
