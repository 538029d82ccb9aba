import type { Plugin } from 'vite';
import { isOfflineBuild } from '../single-file/offline-build';

/**
 * Keeps the names of functions in a build, so that the inspector and crash messages can name systems.
 * The single-file build, which has no inspector, is left as small as it can be.
 */
export function systemNames(): Plugin {
  return {
    name: 'playhead:system-names',
    apply: (config, env) => env.command === 'build' && !isOfflineBuild(config, env),
    config: () => ({ build: { rolldownOptions: { output: { keepNames: true } } } }),
  };
}
