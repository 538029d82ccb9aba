import { install, pnpm, turbo } from './workspace.js';

install();
turbo('build --filter "./packages/*" --output-logs=errors-only');
pnpm('--filter @playhead/e2e run test:install');
