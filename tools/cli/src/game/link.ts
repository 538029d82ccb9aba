import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Plugin, transform } from 'esbuild';
import type { Installation } from '../program/installation';
import { rawText } from './raw-text';

const FRAMEWORK = /^(playhead$|playhead\/|@playhead\/)/;
const CORE = /^(playhead|@playhead\/core)$/;

const SETTINGS = {
  bundle: true,
  write: false,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'silent',
} as const satisfies BuildOptions;

/** Each core that a game's imports lead to, as its own tsconfig and node_modules resolve them. */
async function coresOf(entry: string): Promise<string[]> {
  const cores = new Set<string>();
  const watcher: Plugin = {
    name: 'find-cores',
    setup({ onResolve, resolve }): void {
      onResolve({ filter: FRAMEWORK }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData) return undefined;
        const found = await resolve(path, { kind, resolveDir, pluginData: true });
        if (found.errors.length > 0) return { external: true };
        if (!CORE.test(path)) return { path: found.path };
        cores.add(found.path);
        return { external: true };
      });
    },
  };
  await build({ ...SETTINGS, entryPoints: [entry], plugins: [watcher, rawText] });
  return [...cores];
}

/** Sends every import of the core to one file. A game that has none gets the command's packages. */
function oneCore(core: string | undefined, { entryOf }: Installation): Plugin {
  return {
    name: 'one-core',
    setup({ onResolve }): void {
      onResolve({ filter: FRAMEWORK }, ({ path }) => {
        if (CORE.test(path)) return { path: core ?? entryOf('core') };
        const own = entryOf(path.slice(path.indexOf('/') + 1));
        return core === undefined && existsSync(own) ? { path: own } : undefined;
      });
    },
  };
}

/** Keeps each file's `import.meta`, so that a game still finds the levels that lie beside it. */
const ownPlaces: Plugin = {
  name: 'own-places',
  setup({ onLoad }): void {
    onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!source.includes('import.meta')) return undefined;
      const { code } = await transform(source, {
        loader: extname(path).endsWith('ts') ? 'ts' : 'js',
        sourcefile: path,
        sourcemap: 'inline',
        define: {
          'import.meta.url': JSON.stringify(pathToFileURL(path)),
          'import.meta.filename': JSON.stringify(path),
          'import.meta.dirname': JSON.stringify(dirname(path)),
        },
      });
      return { contents: code };
    });
  },
};

async function bundle(entry: string, outfile: string, installation: Installation): Promise<string> {
  const cores = await coresOf(entry);
  if (cores.length > 1) {
    throw new Error(`it imports two copies of the core, and must use one: ${cores.join(' and ')}`);
  }
  const { outputFiles } = await build({
    ...SETTINGS,
    stdin: {
      contents: `import * as exported from ${JSON.stringify(entry)};
        import * as engine from ${JSON.stringify(installation.engine)};
        export { exported, engine };
        export const { game } = exported, { scoreRun } = engine;`,
      resolveDir: dirname(entry),
    },
    outfile,
    // Messages name systems by their functions' names, and stacks name the game's own lines.
    keepNames: true,
    // Systems are made as the game loads. To name each closure after that would slow every tick.
    footer: { js: '__name = (unnamed) => unnamed;' },
    sourcemap: 'inline',
    sourcesContent: false,
    // Bundled CommonJS reaches Node's own modules through this.
    banner: {
      js: `const require = (await import('node:module')).createRequire(${JSON.stringify(entry)});`,
    },
    plugins: [oneCore(cores[0], installation), rawText, ownPlaces],
  });
  return outputFiles[0].text;
}

/** The text of a module, to be saved as `outfile`, that holds a game, the engine and one core. */
export async function link(
  entry: string,
  outfile: string,
  installation: Installation,
): Promise<string> {
  try {
    return await bundle(entry, outfile, installation);
  } catch (cause) {
    const [first] = (cause as Partial<BuildFailure>).errors ?? [];
    if (!first) throw cause;
    const place = first.location ? `${first.location.file}:${first.location.line}: ` : '';
    throw new Error(place + first.text, { cause });
  }
}
