import type { Plugin, Rollup, UserConfig } from 'vite';
import { isOfflineBuild } from '../single-file/offline-build';

/** V8 reads this comment at the top of a script. Other engines pass over it. */
const HINT = '//# allFunctionsCalledOnLoad';
const SECOND_LINE = new RegExp(`^(.*\\n)(${HINT}\\n)`);
const SOUND_LIBRARY = /[\\/]@pixi[\\/]sound[\\/]/;

/**
 * Has Chrome and Edge compile a page's scripts on another thread while they download, in place of
 * stopping the game to compile each function at its first call. It also fetches `@pixi/sound` with
 * the rest of the sound, so that the first key press has only to run it. The single file is left as it is.
 */
export function compileEarly(): Plugin[] {
  const apply: Plugin['apply'] = (config, env) =>
    env.command === 'build' && !env.isSsrBuild && !isOfflineBuild(config, env);
  return [
    { ...hintScripts(), apply },
    { ...preloadSound(), apply },
  ];
}

function chunksOf(bundle: Rollup.OutputBundle): Rollup.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

function hintScripts(): Plugin {
  return {
    name: 'playhead:compile-hints',
    config: () => ({ build: { rolldownOptions: { output: { postBanner: HINT } } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        // Vite has put a line of its own above the hint. Neither is in the source map, so they can swap.
        for (const chunk of chunksOf(bundle)) chunk.code = chunk.code.replace(SECOND_LINE, '$2$1');
      },
    },
  };
}

/** The library makes its audio context as it runs, so it can't be imported before a gesture. */
function preloadSound(): Plugin {
  let chunks: Rollup.OutputChunk[] = [];

  function resolveDependencies(_: string, files: string[]): string[] {
    const library = chunks.find(({ facadeModuleId }) => SOUND_LIBRARY.test(facadeModuleId ?? ''));
    if (!library) return files;
    const isWanted = chunks.some(
      ({ fileName, dynamicImports }) =>
        files.includes(fileName) && dynamicImports.includes(library.fileName),
    );
    return isWanted ? [...files, library.fileName] : files;
  }

  return {
    name: 'playhead:preload-sound',
    config: ({ build }): UserConfig =>
      build?.modulePreload === undefined
        ? { build: { modulePreload: { resolveDependencies } } }
        : {},
    generateBundle(_, bundle): void {
      chunks = chunksOf(bundle);
    },
  };
}
