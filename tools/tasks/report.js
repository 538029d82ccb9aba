import { install, pnpm } from './workspace.js';

install();
pnpm('--filter @playhead/manual run test api-report --update');
pnpm('--filter @playhead/cli run test commands.slow --testNamePattern=help --update');
