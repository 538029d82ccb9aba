// Records the second release's samples in `tools/releases/2`. Once they are on main, it refuses.

import { execSync } from 'node:child_process';
import { root } from '../config/folders.js';
import { pnpm, turbo } from './workspace.js';

if (execSync('git ls-tree main tools/releases/2/replays', { cwd: root }).length > 0) {
  console.error('The second release is frozen. If one of its tests fails, mend the code.');
  process.exit(1);
}

await import('./report.js');
turbo('build --filter "./packages/*" --output-logs=errors-only');
turbo('page --filter @playhead/asteroids --filter @playhead/slingshot --output-logs=errors-only');
pnpm('exec node tools/releases/record/run.js');
pnpm('exec node tools/e2e/stored/record.js');
