import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isNotJunk } from 'junk';
import { build } from 'vite';
import { packagesIn } from '../../config/folders.js';
import { repository } from '../harness/serve.js';
import { run } from './scratch.js';

export const PACKAGES = packagesIn('packages');
export const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));

/** How a package is imported from the single package, and from its own. */
export const asSubpath = (name) => (name === 'core' ? 'playhead' : `playhead/${name}`);
export const asScoped = (name) => `@playhead/${name}`;

/** These import PixiJS, which reads `navigator` as it loads. */
const NEED_A_PAGE = ['render', 'shell'];

const TSC = 'npx tsc --strict --target es2022 --module nodenext';

/** Installs Playhead into a small Vite app. */
export function installApp(folder, source, importName) {
  const app = new URL('app/', import.meta.url);
  for (const file of readdirSync(app).filter(isNotJunk)) {
    const text = readFileSync(new URL(file, app), 'utf8');
    writeFileSync(
      join(folder, file),
      text.replace(/@playhead\/(\w+)/g, (_, name) => importName(name)),
    );
  }
  const { typescript, vite } = manifest.devDependencies;
  const own = { private: true, type: 'module', devDependencies: { typescript, vite } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(own));
  run(`npm i ${source}`, folder);
}

export function checkInNode(folder, importName) {
  run(`${TSC} headless.ts`, folder);
  assert.equal(run('node headless.js', folder), '120 true');
  const imports = PACKAGES.filter((name) => !NEED_A_PAGE.includes(name)).map(
    (name) => `import '${importName(name)}';`,
  );
  writeFileSync(join(folder, 'all.js'), imports.join('\n'));
  run('node all.js', folder);
}

/** The app compiles, and a mistake in the use of each package doesn't. */
export function checkTypes(folder, importName) {
  const mistakes = PACKAGES.map(
    (name) => `import { nothing as ${name} } from '${importName(name)}';`,
  );
  writeFileSync(join(folder, 'wrong.ts'), mistakes.join('\n'));
  assert.throws(
    () => run(`${TSC} --noEmit --skipLibCheck main.ts wrong.ts`, folder),
    ({ message }) => {
      assert.deepEqual(
        message.match(/TS\d+/g),
        PACKAGES.map(() => 'TS2305'),
        message,
      );
      return true;
    },
  );
}

export async function checkCoreAlone(folder, importName) {
  const entry = join(folder, 'core.js');
  writeFileSync(entry, `export * from '${importName('core')}';`);
  const loaded = [];
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    plugins: [{ name: 'watch', load: (id) => void loaded.push(id) }],
    build: { write: false, lib: { entry, formats: ['es'] } },
  });
  assert.match(loaded.join(), /valibot/);
  assert.doesNotMatch(loaded.join(), /pixi|matter-js/);
}

export function checkNotices(folder, packageName) {
  for (const file of ['LICENSE', 'README.md']) {
    assert.ok(
      existsSync(join(folder, 'node_modules', packageName, file)),
      `${packageName}: ${file}`,
    );
  }
}
