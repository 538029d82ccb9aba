// The tests that are too slow for `npm test`: long sweeps, long visits in Chromium, and real servers.

import { install, pnpm, turbo } from './workspace.js';

install();
pnpm('exec vitest run .slow.test.ts');
turbo('page --output-logs=errors-only');
turbo('build --filter @playhead/site --output-logs=errors-only');
pnpm('--filter @playhead/e2e run e2e --grep "[.@]slow"');
pnpm('--filter @playhead/e2e run test:servers');
