import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Rollup } from 'vite';
import { sourceAliases } from '../../../config/sources.js';
import { repository } from '../../../e2e/harness/serve.js';

/** Gzipped bytes. */
export const MINIMAL_BUDGET = 27_000;
export const GAME_BUDGET = 400_000;
export const TITLE_BUDGET = 220_000;

/** What the smallest game takes from core: entities that move, an action, and a run to play them in. */
export const MINIMAL_IMPORTS = [
  'axis',
  'button',
  'createSim',
  'defineComponent',
  'defineGame',
  'f64',
  'movement',
  'Position',
  'Velocity',
];

async function bundle(config: InlineConfig): Promise<Rollup.RollupOutput['output']> {
  const result = await build({
    ...config,
    logLevel: 'error',
    build: { ...config.build, write: false },
  });
  return (result as Rollup.RollupOutput).output;
}

/** What a page loads as it starts: gzipped bytes, and the modules that have code in them. */
interface Loaded {
  gzipped: number;
  modules: string[];
}

/** Bundles and minifies some exports of a package, with their dependencies, but not what is fetched on demand. */
export async function bundlePackage(folder: string, names: readonly string[]): Promise<Loaded> {
  const source = `export { ${names} } from '@playhead/${folder}'`;
  const files = await bundle({
    configFile: false,
    resolve: { alias: sourceAliases },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : undefined),
        load: (id) => (id === 'entry' ? source : undefined),
      },
    ],
    build: { rolldownOptions: { input: 'entry', preserveEntrySignatures: 'strict' } },
  });
  const loaded: Loaded = { gzipped: 0, modules: [] };
  const wanted = new Set([files[0].fileName]);
  for (const name of wanted) {
    const chunk = files.find(({ fileName }) => fileName === name) as Rollup.OutputChunk;
    for (const imported of chunk.imports) wanted.add(imported);
    loaded.gzipped += gzipSync(chunk.code).length;
    loaded.modules.push(...chunk.moduleIds.filter((id) => chunk.modules[id].renderedLength > 0));
  }
  return loaded;
}

/** The same, for core. */
export function bundleCore(names: readonly string[]): Promise<Loaded> {
  return bundlePackage('core', names);
}

/** The gzipped bytes of a game as one HTML file. */
export async function offlineSize(id: string): Promise<number> {
  const files = await bundle({
    configFile: join(repository, 'tools/config/vite.js'),
    root: join(repository, 'apps', id),
    mode: 'offline',
  });
  const page = files.find((file) => file.type === 'asset');
  if (!page) throw new Error(`The offline build of ${id} made no page`);
  return gzipSync(page.source).length;
}

/**
 * The gzipped bytes that a game's title waits for: the page, its icon, its script with all that this
 * imports outright, and the fonts and images that those name.
 */
export async function titleSize(id: string): Promise<number> {
  const files = await bundle({
    configFile: join(repository, 'tools/config/vite-page.js'),
    root: join(repository, 'apps', id),
  });
  const byName = new Map(files.map((file) => [file.fileName, file]));
  const page = String((byName.get('index.html') as Rollup.OutputAsset).source);
  const wanted = new Set([
    'index.html',
    ...[...byName.keys()].filter((name) => page.includes(name)),
  ]);
  let gzipped = 0;
  for (const name of wanted) {
    const file = byName.get(name) as Rollup.OutputChunk | Rollup.OutputAsset;
    gzipped += gzipSync(file.type === 'chunk' ? file.code : file.source).length;
    if (file.type !== 'chunk') continue;
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedAssets ?? [])])
      wanted.add(needed);
  }
  return gzipped;
}
