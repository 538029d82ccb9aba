import { install, pnpm } from './workspace.js';

install();
pnpm('exec node tools/tasks/test-stages.js');
