import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isNotJunk } from 'junk';
import { transformWithOxc } from 'vite';

const WORKER_SOURCE = fileURLToPath(new URL('../worker/worker.ts', import.meta.url));

/** Registration fails on plain HTTP and where storage is blocked. The page then works online only. */
function installScript(scopes: readonly string[]): string {
  return `addEventListener('load', async () => {
  try {
    for (const scope of ${JSON.stringify(scopes)}) await navigator.serviceWorker.register(scope + 'sw.js');
  } catch (error) {
    console.info('This page will not work offline:', error.message);
  }
});
`;
}

/**
 * Writes `sw.js`, which keeps all that is now in the folder for offline use, and `install.js`, which
 * registers it and the workers of the `others` folders. The page is marked with the release.
 */
export async function writeWorker(folder: string, others: readonly string[] = []): Promise<void> {
  await writeFile(join(folder, 'install.js'), installScript(['./', ...others]));
  const files = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && isNotJunk(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();

  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(await readFile(join(folder, file)));
  const release = { version: hash.digest('hex').slice(0, 16), files };

  const page = join(folder, 'index.html');
  const html = await readFile(page, 'utf8');
  await writeFile(
    page,
    html.replace('src="install.js"', `src="install.js" data-release="${release.version}"`),
  );

  const { code } = await transformWithOxc(await readFile(WORKER_SOURCE, 'utf8'), 'worker.ts');
  await writeFile(join(folder, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}
