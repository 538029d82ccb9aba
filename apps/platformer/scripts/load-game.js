import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The game's headless entry and core, bundled from source, so that they run at their built speed. */
export async function loadGame() {
  const outDir = mkdtempSync(join(tmpdir(), 'platformer-'));
  const input = {
    game: pathOf('../src/index.ts'),
    core: pathOf('../../../packages/core/src/index.ts'),
  };
  try {
    await build({
      configFile: pathOf('../../../tools/config/vite.js'),
      logLevel: 'error',
      ssr: { noExternal: true },
      build: {
        ssr: true,
        outDir,
        emptyOutDir: true,
        rollupOptions: {
          input,
          output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' },
        },
      },
    });
    const load = (name) => import(pathToFileURL(join(outDir, `${name}.mjs`)).href);
    return { ...(await load('core')), ...(await load('game')) };
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
