import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

export const repository = fileURLToPath(new URL('../../../', import.meta.url));

/** Serves a built folder, named from the repository's root, under a sub-path of a free local port. */
export async function serveFolder(folder, { headers } = {}) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base: '/some/path/',
    build: { outDir: resolve(repository, folder) },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

function buildPage(folder, outDir) {
  return build({
    configFile: join(repository, 'tools/config/vite-page.js'),
    root: resolve(repository, folder),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
}

/** Builds the `index.html` of a game or fixture as a game's is built, and serves the result. */
export async function servePage(folder, options) {
  const outDir = mkdtempSync(join(tmpdir(), 'playhead-'));
  await buildPage(folder, outDir);
  const server = await serveFolder(outDir, options);
  async function close() {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  return { url: server.url, close };
}

const builtFixtures = new Map();

/** The same, but a worker builds each fixture only once, into `parent`, for all its test files. */
export async function serveFixture(folder, parent, options) {
  const outDir = join(parent, folder);
  if (!builtFixtures.has(outDir)) builtFixtures.set(outDir, buildPage(folder, outDir));
  await builtFixtures.get(outDir);
  return serveFolder(outDir, options);
}
