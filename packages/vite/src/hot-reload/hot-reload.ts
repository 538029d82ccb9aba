import type { Plugin } from 'vite';

const CLIENT = 'virtual:playhead-hot-reload';
const IMPORTS_MOUNT = /import\s*\{[^}]*\bmount\b[^}]*\}\s*from\s*['"]@?playhead\/shell['"]/;

/**
 * Runs in the page. The shell reads `playheadHotReload`: a mount that finds one of an earlier
 * `version` in `mounts` takes its place.
 */
const CLIENT_CODE = `
const state = (globalThis.playheadHotReload ??= { version: 0, mounts: new Set() });
let savedAt;
let compileError;
import.meta.hot.on('vite:beforeUpdate', ({ updates }) => {
  state.version++;
  savedAt = updates[0].timestamp;
  compileError = undefined;
});
import.meta.hot.on('vite:error', ({ err }) => {
  compileError = err.message;
});

// Vite only logs why a module failed. Importing it again under the same URL throws the same error.
export function reportFailure(moduleUrl) {
  const url = new URL(moduleUrl);
  url.search = 't=' + savedAt;
  import(/* @vite-ignore */ url.href).catch((error) => {
    for (const mounted of state.mounts) mounted.fail(compileError ?? error);
  });
}
`;

/** On one line, and first, so that line numbers hold and a module that throws has still accepted. */
const ACCEPT = `import { reportFailure as __playheadReport } from '${CLIENT}'; import.meta.hot.accept((next) => next || __playheadReport(import.meta.url));`;

/**
 * Under the dev server, saving any of a game's modules runs its `mount()` call again, and the run in
 * progress carries on in the new code from the same tick. The game needs no code for it.
 */
export function hotReload(): Plugin {
  return {
    name: 'playhead:hot-reload',
    apply: 'serve',
    resolveId: (id) => (id === CLIENT ? `\0${CLIENT}` : undefined),
    load: (id) => (id === `\0${CLIENT}` ? CLIENT_CODE : undefined),
    transform(code, id, options): { code: string; map: null } | undefined {
      const isEntry = !options?.ssr && !id.includes('/node_modules/') && IMPORTS_MOUNT.test(code);
      return isEntry ? { code: ACCEPT + code, map: null } : undefined;
    },
  };
}
