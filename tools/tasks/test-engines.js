import { install, pnpm, turbo } from './workspace.js';

install();
turbo('page --filter "./apps/*" --output-logs=errors-only');
pnpm('--filter @playhead/e2e run test:engines');
