import { install, pnpm } from './workspace.js';

install();
pnpm('--filter @playhead/e2e run test:sweeps');
