import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const PLANTED = JSON.stringify(inRepository('packages/testing/test/planted-bugs.ts'));

/** The text of a module whose game is one of the small ones with planted bugs. */
export const planted = (maker) => `import { ${maker} } from ${PLANTED};
export const game = ${maker}();
`;

/** A folder of files, outside the repository, and the real command run in it. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'playhead-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const playhead = (words) => {
    const args = [inRepository('tools/cli/bin.js'), ...words.split(' ')];
    return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  };
  return { path, write, playhead };
}
