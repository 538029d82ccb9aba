import type { Plugin } from 'vite';

/** How `playhead/audio` starts its worker. Where that throws, it makes sound between frames. */
const SOUND_WORKER =
  /new Worker\(new URL\(["']\.\/sound-worker\.js["'], import\.meta\.url\), \{[^}]*\}\)/;
const NO_WORKER = "(() => { throw new Error('The single file has no worker'); })()";

/** The shell's imports of the renderer and the audio, in its source and as it is built. */
const DEVICES = /\bimport\((["']\.\/open-(?:renderer|audio)(?:-\w+\.js)?["'])\)/g;
/** The imports in `mount`'s options, as in `scene: async () => (await import('./scene')).scene`. */
const OPTIONS =
  /(?<=\b(?:scene|sound): (?:async )?\(\) =>\s+(?:\(\s*await )?)import\((["'][^"']+["'])\)/g;
/** An import that a game marks as safe to run from the start. */
const MARKED = /\bimport\(\s*\/\* offline: eager \*\/\s*(["'][^"']+["'])\s*\)/g;

function importOutright(code: string, pattern: RegExp, name: string): string {
  const imports: string[] = [];
  const body = code.replace(pattern, (_, path: string) => {
    const module = `${name}${imports.length}`;
    imports.push(`\nimport * as ${module} from ${path};`);
    return `Promise.resolve(${module})`;
  });
  return body + imports.join('');
}

/**
 * A page fetches its picture, its sound and a worker after the title. The single file can fetch
 * nothing, and wrapping each of those modules to run later would only add some 4 kB to it.
 */
export function loadAtOnce(): Plugin {
  return {
    name: 'playhead:load-at-once',
    enforce: 'pre',
    transform: {
      filter: { id: /\.[cm]?[jt]sx?$/, code: /import\(|sound-worker/ },
      handler(source): { code: string; map: null } {
        let code = importOutright(source.replace(SOUND_WORKER, NO_WORKER), DEVICES, '__device');
        code = importOutright(code, MARKED, '__marked');
        if (/playhead\/shell["']/.test(code)) code = importOutright(code, OPTIONS, '__option');
        return { code, map: null };
      },
    },
  };
}
