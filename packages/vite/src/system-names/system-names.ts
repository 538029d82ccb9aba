import type { Plugin } from 'vite';
import { MODE as OFFLINE_MODE } from '../single-file/offline-file';

/**
 * Keeps the names of functions in a build, so that the inspector and crash messages can name systems.
 * The single-file build, which has no inspector, is left as small as it can be.
 */
export function systemNames(): Plugin {
  return {
    name: 'playhead:system-names',
    apply: (_, { command, mode }) => command === 'build' && mode !== OFFLINE_MODE,
    config: () => ({ build: { rolldownOptions: { output: { keepNames: true } } } }),
  };
}
