import { mergeConfig } from 'vite';
import { offlineFile } from '../../packages/vite/src/index.ts';
import page from './vite-page.js';

/** A game's page, which is also built as one file to download. */
export default mergeConfig(page, { plugins: [offlineFile()] });
