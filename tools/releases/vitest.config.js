import { mergeConfig } from 'vitest/config';
import shared from '../config/vitest.js';
import { publicAliases } from '../manual/src/examples/aliases.ts';

export default mergeConfig(shared, { resolve: { alias: publicAliases } });
