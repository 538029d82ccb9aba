import { mergeConfig } from 'vitest/config';
import shared from '../config/vitest.js';

export default mergeConfig(shared, { test: { include: ['games/*/test/*.test.ts'] } });
