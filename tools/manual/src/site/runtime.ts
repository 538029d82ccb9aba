import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isNotJunk } from 'junk';
import { type Alias, build, normalizePath, type Plugin, type Rollup } from 'vite';
import { examplesOf } from '../examples/example';
import { sourcesOf } from '../examples/extract';
import { readPages } from '../pages/page';
import { REPOSITORY } from '../pages/repository';
import { importsOf, projectOf, resolveImport } from '../playground/project';
import { entryPoints } from '../reference/reference';

const URL_MODULE = 'virtual:runtime-url';
const LIBRARIES = 'virtual:libraries';
const FOR_NODE = ['server', 'vite'];

/** The framework, the manual's pictures, and whatever else an example that runs imports. */
function libraryNames(): Set<string> {
  const pages = readPages('docs');
  const imported = pages.flatMap((page) => {
    const sources = sourcesOf(page, pages);
    return examplesOf(page)
      .filter(({ kind }) => kind === 'live' || kind === 'run')
      .flatMap(({ file }) => Object.entries(projectOf(file, sources).files))
      .flatMap(([file, code]) => importsOf(code).map((name) => resolveImport(file, name)))
      .filter((name) => !(`${name}.ts` in sources));
  });
  const docs = join(REPOSITORY, 'docs');
  const pictures = readdirSync(join(docs, 'assets'), { recursive: true, withFileTypes: true })
    .filter(({ name }) => /\.(png|svg)$/.test(name) && isNotJunk(name))
    .map(({ parentPath, name }) => normalizePath(relative(docs, join(parentPath, name))));
  const framework = entryPoints().filter(({ name }) => !FOR_NODE.includes(name));
  return new Set([...framework.map(({ specifier }) => specifier), ...imported, ...pictures]);
}

function librariesModule(): string {
  const names = [...libraryNames()];
  const imports = names.map((name, index) => {
    const from = name.startsWith('assets/') ? normalizePath(join(REPOSITORY, 'docs', name)) : name;
    return `import * as _${index} from ${JSON.stringify(from)};`;
  });
  const entries = names.map((name, index) => `[${JSON.stringify(name)}, _${index}]`);
  return `${imports.join('\n')}\nexport const libraries = new Map([${entries.join(',')}]);`;
}

async function bundleRuntime(root: string, alias: Alias[]): Promise<string> {
  const built = await build({
    configFile: false,
    root,
    logLevel: 'error',
    resolve: { alias },
    // The frame has no address, and this is how the shell is told to skip the title.
    define: { 'location.search': '"?play"', 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'playhead:libraries',
        resolveId: (id) => (id === LIBRARIES ? `\0${id}` : undefined),
        load: (id) => (id === `\0${LIBRARIES}` ? librariesModule() : undefined),
      },
    ],
    build: {
      write: false,
      reportCompressedSize: false,
      lib: { entry: 'src/sandbox/runtime.ts', formats: ['iife'], name: 'Runtime' },
      // The frame has no network.
      rolldownOptions: { external: ['@colyseus/sdk'], output: { keepNames: true } },
    },
  });
  return ([built].flat()[0] as Rollup.RollupOutput).output[0].code;
}

/** Bundles the playground's runtime, once for all the examples, and gives the page its address. */
export function playgroundRuntime(alias: Alias[]): Plugin {
  return {
    name: 'playhead:playground-runtime',
    resolveId: (id) => (id === URL_MODULE ? `\0${id}` : undefined),
    async load(id): Promise<string | undefined> {
      if (id !== `\0${URL_MODULE}`) return undefined;
      const source = await bundleRuntime(this.environment.config.root, alias);
      const file = this.emitFile({ type: 'asset', name: 'runtime.js', source });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
