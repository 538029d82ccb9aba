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

/** Builds the `index.html` of a game or fixture as a game's is built, and serves the result. */
export async function servePage(folder, options) {
  const outDir = mkdtempSync(join(tmpdir(), 'playhead-'));
  await build({
    configFile: join(repository, 'tools/config/vite-page.js'),
    root: resolve(repository, folder),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });
  const server = await serveFolder(outDir, options);
  async function close() {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  return { url: server.url, close };
}
