import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Rollup } from 'vite';
import { repository } from '../../../e2e/harness/serve.js';

/** Gzipped bytes. */
export const MINIMAL_BUDGET = 27_000;
export const GAME_BUDGET = 350_000;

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

const CORE = join(repository, 'packages/core/src/index.ts');

async function bundle(config: InlineConfig): Promise<Rollup.RollupOutput['output']> {
  const result = await build({
    ...config,
    logLevel: 'error',
    build: { ...config.build, write: false },
  });
  return (result as Rollup.RollupOutput).output;
}

/** Bundles and minifies the given exports of core, with their dependencies. */
export async function bundleCore(
  names: readonly string[],
): Promise<{ gzipped: number; modules: string[] }> {
  const source = `export { ${names} } from ${JSON.stringify(CORE)}`;
  const [chunk] = await bundle({
    configFile: false,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : undefined),
        load: (id) => (id === 'entry' ? source : undefined),
      },
    ],
    build: { rolldownOptions: { input: 'entry', preserveEntrySignatures: 'strict' } },
  });
  const modules = chunk.moduleIds.filter((id) => chunk.modules[id].renderedLength > 0);
  return { gzipped: gzipSync(chunk.code).length, modules };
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
