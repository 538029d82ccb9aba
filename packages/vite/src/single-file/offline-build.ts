import type { ConfigEnv, UserConfig } from 'vite';

/** With this defined, the shell drops its import() of the inspector. */
const FLAG = 'globalThis.PLAYHEAD_OFFLINE';

/** The `define` of the build that makes the single file. */
export const OFFLINE_DEFINE = { [FLAG]: 'true' };

/**
 * Whether this is the build that makes the single file. A mode can't tell it from the page's build,
 * because the mode also picks the `.env` files, which both must share. `--mode offline` makes the
 * single file alone.
 */
export function isOfflineBuild({ define }: UserConfig, { command, mode }: ConfigEnv): boolean {
  return command === 'build' && (define?.[FLAG] === 'true' || mode === 'offline');
}
