import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'tsup';
import { declare } from '../config/declare.js';
import { packagesIn } from '../config/folders.js';

/**
 * Writes one declaration file for each subpath of the root package. From sources, tsup would compile
 * once for each package, and scatter core's types over chunks that import each other.
 */
export async function buildDeclarations() {
  const names = packagesIn('packages');
  const loose = declare('packages', '*/src/index.ts');
  await build({
    config: false,
    entry: Object.fromEntries(names.map((name) => [name, `${loose}/${name}/src/index.d.ts`])),
    format: 'esm',
    external: [/^@playhead\//],
    dts: { only: true, compilerOptions: { paths: {} } },
    silent: true,
  });
  for (const name of names) {
    const file = `dist/${name}.d.ts`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/'@playhead\/(\w+)'/g, "'./$1.js'"));
  }
}
