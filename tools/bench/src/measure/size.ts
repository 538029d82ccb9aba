import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, type Rollup } from 'vite';
import { repository } from '../../../e2e/harness/serve.js';

/** Gzipped bytes. */
export const CORE_BUDGET = 25_000;
export const GAME_BUDGET = 350_000;

const CORE = join(repository, 'packages/core/src/index.ts');

async function bundle(config: InlineConfig): Promise<Rollup.RollupOutput['output']> {
  const result = await build({
    ...config,
    logLevel: 'error',
    build: { ...config.build, write: false },
  });
  return (result as Rollup.RollupOutput).output;
}

/** Bundles and minifies the given exports of core, or all of them, with its dependencies. */
export async function bundleCore(
  names?: readonly string[],
): Promise<{ gzipped: number; modules: string[] }> {
  const source = `export ${names ? `{ ${names} }` : '*'} from ${JSON.stringify(CORE)}`;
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
  return { gzipped: gzipSync(chunk.code).length, modules: chunk.moduleIds };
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
