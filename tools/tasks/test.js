import { install, pnpm, turbo } from './workspace.js';

install();
pnpm('run lint');
turbo('page --output-logs=errors-only');
turbo('typecheck test build');
pnpm('--filter @playhead/e2e run e2e');
