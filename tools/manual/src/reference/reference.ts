import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Page, parsePage } from '../pages/page';
import { REPOSITORY } from '../pages/repository';
import type { Declaration } from './declarations';
import { GUIDE_LINKS, guideLinker, type Uses, usesIn } from './guides';
import { commentOf, signatureOf } from './signature';
import { surfaceOf } from './surface';

/** The guide to an entry point that only the shell calls, so that no page names its exports. */
const HOMES: Readonly<Record<string, string>> = {
  devtools: `${GUIDE_LINKS}[Debugging](debugging.md#debugging)`,
};

/** What a user can import, each with its package's folder. */
export function entryPoints(): { specifier: string; name: string }[] {
  const { exports } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
  return Object.keys(exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => ({
      specifier: `playhead${subpath.slice(1)}`,
      name: subpath.slice(2) || 'core',
    }));
}

/** The folder of a declaration's concept, as a heading. */
function conceptOf({ node }: Declaration): string {
  const folder = basename(dirname(node.getSourceFile().fileName)).replaceAll('-', ' ');
  return folder[0].toUpperCase() + folder.slice(1);
}

function referencePage(specifier: string, name: string, uses: Uses): Page {
  const { exported, supporting } = surfaceOf(name);
  const linksOf = guideLinker([...exported, ...supporting], uses);
  function entry(declaration: Declaration): string {
    const { name: heading, node } = declaration;
    const signature = `\`\`\`\`signature\n${signatureOf(node)}\n\`\`\`\``;
    const links = linksOf(declaration) || (HOMES[name] ?? '');
    return [`### ${heading}`, commentOf(node), signature, links].join('\n\n');
  }
  const parts = [
    `# ${specifier}`,
    `Everything that \`${specifier}\` exports, generated from its source.`,
    ...[...new Set(exported.map(conceptOf))].flatMap((concept) => [
      `## ${concept}`,
      ...exported.filter((declaration) => conceptOf(declaration) === concept).map(entry),
    ]),
    supporting.length > 0 ? '## Supporting definitions\n\nNamed above, but not exported.' : '',
    ...supporting.map(entry),
  ];
  return parsePage(`docs/api-${name}.md`, parts.join('\n\n'));
}

/** The API reference: a page for each entry point, whose entries link to these guides. */
export function referencePages(guides: readonly Page[]): Page[] {
  const uses = usesIn(guides);
  return entryPoints().map(({ specifier, name }) => referencePage(specifier, name, uses));
}
