import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder outside the repository, so that nothing resolves to the checkout by accident. */
export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'playhead-install-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function newFolder(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  return folder;
}

const SCRIPT_SETTINGS =
  /^(npm_(command|lifecycle|package|config_(package|call|local_prefix))|pnpm_)/i;

/** As in a user's terminal: without the settings and tools that the running script was given. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SCRIPT_SETTINGS.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:;]*node_modules[\\/]\.bin[:;]/g, ''),
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Gives a command's output, or throws with all that it printed. */
export function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch ({ stdout, stderr }) {
    throw new Error(`"${command}" failed in ${cwd}:\n${stdout}${stderr}`);
  }
}
