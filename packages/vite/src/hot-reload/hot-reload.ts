import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { findSource } from './find-source';

const CLIENT = 'virtual:playhead-hot-reload';
const IMPORTS_MOUNT = /import\s*\{[^}]*\bmount\b[^}]*\}\s*from\s*['"]@?playhead\/shell['"]/;

/**
 * Runs in the page. The shell reads `playheadHotReload`: a mount that finds one of an earlier
 * `version` in `mounts` takes its place. The inspector calls `openSource`.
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

const answers = [];
import.meta.hot.on('playhead:source', (place) => answers.shift()?.(place));
state.openSource = async (system) => {
  import.meta.hot.send('playhead:source', { name: system.name, code: String(system) });
  const { file, label } = await new Promise((resolve) => answers.push(resolve));
  if (file) await fetch(import.meta.env.BASE_URL + '__open-in-editor?file=' + encodeURIComponent(file));
  return label;
};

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

/** Tells the page where a function is, among the files that it has loaded. Vite opens the editor. */
function answerSourceQuestions({ environments: { client: page }, config }: ViteDevServer): void {
  page.hot.on('playhead:source', (question: { name?: unknown; code?: unknown } | null, client) => {
    const files = [...page.moduleGraph.idToModuleMap.values()].flatMap(
      ({ file: path, transformResult }) =>
        path && transformResult && /\.[cm]?[jt]sx?$/.test(path) && existsSync(path)
          ? { path, source: readFileSync(path, 'utf8'), served: transformResult.code }
          : [],
    );
    const found = findSource(String(question?.name), String(question?.code), files);
    const place = found && {
      file: `${found.path}:${found.line}`,
      label: `${relative(config.root, found.path)}:${found.line}`,
    };
    client.send('playhead:source', place ?? {});
  });
}

/**
 * Under the dev server, saving any of a game's modules runs its `mount()` call again, and the run in
 * progress carries on in the new code from the same tick. The game needs no code for it. It also lets
 * the inspector open a system's source in the editor.
 */
export function hotReload(): Plugin {
  return {
    name: 'playhead:hot-reload',
    apply: 'serve',
    configureServer: answerSourceQuestions,
    resolveId: (id) => (id === CLIENT ? `\0${CLIENT}` : undefined),
    load: (id) => (id === `\0${CLIENT}` ? CLIENT_CODE : undefined),
    transform(code, id, options): { code: string; map: null } | undefined {
      const isEntry = !options?.ssr && !id.includes('/node_modules/') && IMPORTS_MOUNT.test(code);
      return isEntry ? { code: ACCEPT + code, map: null } : undefined;
    },
  };
}
