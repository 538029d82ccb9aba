import { install, pnpm, turbo } from './workspace.js';

install();
pnpm('run lint');
turbo('typecheck test page');
turbo('build --output-logs=errors-only');
pnpm('--filter @playhead/e2e run e2e');
