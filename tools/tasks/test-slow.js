// The tests that are too slow for `npm test`: real servers, long visits in Chromium, and long runs.
// Those that wait most come first, while in CI there is other work to fill their gaps.

import { install, pnpm, turbo } from './workspace.js';

install();
turbo('page --output-logs=errors-only');
turbo('build --filter @playhead/site --output-logs=errors-only');
pnpm('--filter @playhead/e2e run test:servers');
pnpm('--filter @playhead/e2e run e2e --grep "[.@]slow"');
pnpm('exec vitest run .slow.test.ts');
