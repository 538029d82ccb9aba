// The tests that are too slow for `npm test`: long sweeps beside their code, and then real servers.

import { install, pnpm } from './workspace.js';

install();
pnpm('exec vitest run .slow.test.ts');
pnpm('--filter @playhead/e2e run test:servers');
