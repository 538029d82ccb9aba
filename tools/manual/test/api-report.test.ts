import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../src/pages/repository';
import { entryPoints } from '../src/reference/reference';
import { signatureOf } from '../src/reference/signature';
import { surfaceOf } from '../src/reference/surface';

/** In order of name and without comments, so that only a change of the API changes it. */
function list(declarations, prefix) {
  return declarations
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ node }) => prefix + signatureOf(node).replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)\n/gm, ''))
    .map((signature) => signature.replace(/\n+/g, '\n'));
}

test.each(entryPoints())('$specifier is as its report says', async ({ specifier, name }) => {
  const { exported, supporting } = surfaceOf(name);
  const report = [`// ${specifier}`, ...list(exported, 'export '), ...list(supporting, '')];
  await expect(`${report.join('\n\n')}\n`).toMatchFileSnapshot(join(REPOSITORY, `api/${name}.txt`));
});
