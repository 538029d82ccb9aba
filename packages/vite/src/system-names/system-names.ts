import type { Plugin } from 'vite';

/** Keeps the names of functions in a build, so that the inspector and crash messages can name systems. */
export function systemNames(): Plugin {
  return {
    name: 'playhead:system-names',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { keepNames: true } } } }),
  };
}
