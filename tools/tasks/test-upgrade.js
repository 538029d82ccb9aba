// Holds today's site and package to the first release, which it builds from the repository's history.

import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../config/folders.js';
import { install, pnpm, turbo } from './workspace.js';

const FIRST_RELEASE = 'eee2a26';

const released = mkdtempSync(join(tmpdir(), 'playhead-released-'));
process.on('exit', () => rmSync(released, { recursive: true }));
const inReleased = { cwd: released, stdio: 'inherit' };
execFileSync('git', ['clone', '--quiet', '--no-checkout', root, '.'], inReleased);
execFileSync('git', ['checkout', '--quiet', FIRST_RELEASE], inReleased);
execSync('npm run build', inReleased);

install();
turbo('page --output-logs=errors-only');
turbo('build --filter @playhead/site --output-logs=errors-only');
process.env.RELEASED_CHECKOUT = released;
pnpm('--filter @playhead/e2e run test:upgrade');
