import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { nodeWarning } from '../cli/node-version.js';
import { root } from '../config/folders.js';

const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));

const warning = nodeWarning();
if (warning) {
  console.error(warning);
  // By the time that a tool fails, the first warning has scrolled away.
  process.on('exit', (code) => code !== 0 && console.error(warning));
}

/** Runs the pinned pnpm through npx, so that Node and npm are all one needs. */
function launch(start, words) {
  return start(`npx -y ${packageManager} ${words}`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: {
      ...process.env,
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
      // Our Vite configs import TypeScript, which Vite's planned native loader won't take on Node 20.
      VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true',
    },
  });
}

/** Runs pnpm, and exits if it fails. */
export function pnpm(words) {
  const { status } = launch(spawnSync, words);
  if (status !== 0) process.exit(status ?? 1);
}

/** The same, but this process goes on passing on what its other children print. */
export async function pnpmBeside(words) {
  const [status] = await once(launch(spawn, words), 'exit');
  if (status !== 0) process.exit(status ?? 1);
}

export function install() {
  pnpm('install');
}

export function turbo(words) {
  pnpm(`exec turbo run ${words}`);
}
