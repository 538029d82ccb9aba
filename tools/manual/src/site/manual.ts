import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escape as escapeHtml } from 'html-escaper';
import type { Plugin } from 'vite';
import { examplesOf } from '../examples/example';
import { extractExamples, sourcesOf } from '../examples/extract';
import { readContents } from '../pages/contents';
import { imagesOf } from '../pages/links';
import { type Page, readPages } from '../pages/page';
import { REPOSITORY } from '../pages/repository';
import { projectOf, sourcesFileOf } from '../playground/project';
import { referencePages } from '../reference/reference';
import { renderArticle } from './article';
import { renderContents, renderNeighbours } from './navigation';
import { PASSAGES_FILE } from './passage';
import { passagesOf } from './passages';

const EXAMPLES = 'virtual:examples';

/** A module that loads each runnable example on demand. The libraries become chunks that all share. */
function examplesModule(pages: readonly Page[]): string {
  const loaders = extractExamples(pages, 'page')
    .filter(({ kind }) => kind === 'live' || kind === 'run')
    .map(({ id, path }) => `[${JSON.stringify(id)}, () => import(${JSON.stringify(path)})]`);
  return `export const examples = new Map([${loaders.join(',')}]);`;
}

/** The files that a page's examples need in the playground. */
function editableFiles(page: Page, pages: readonly Page[]): Record<string, string> {
  const sources = sourcesOf(page, pages);
  const projects = examplesOf(page)
    .filter(({ kind }) => kind === 'live' || kind === 'run')
    .map(({ file }) => projectOf(file, sources).files);
  return Object.assign({}, ...projects);
}

/** Turns `docs/` and the packages' sources into pages, with the built `index.html` as their frame. */
export function manual(): Plugin {
  const written = readPages('docs');
  return {
    name: 'playhead:manual',
    resolveId: (id) => (id === EXAMPLES ? `\0${EXAMPLES}` : undefined),
    load: (id) => (id === `\0${EXAMPLES}` ? examplesModule(written) : undefined),
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const index = bundle['index.html'];
        if (index?.type !== 'asset') throw new Error('The build made no index.html');
        const frame = Buffer.from(index.source).toString();
        const reference = referencePages(written);
        const pages = [...written, ...reference];
        const chapters = [...readContents(written), { title: 'API reference', pages: reference }];

        for (const page of pages) {
          const slots: Record<string, string> = {
            title: escapeHtml(page.name === 'index' ? page.title : `${page.title} · Playhead`),
            name: page.name,
            contents: renderContents(chapters, page),
            article: renderArticle(page, pages, reference),
            neighbours: renderNeighbours(chapters, page),
          };
          const source = frame.replace(/\[\[(\w+)\]\]/g, (_slot, name) => slots[name]);
          if (page.name === 'index') index.source = source;
          else this.emitFile({ type: 'asset', fileName: `${page.name}.html`, source });
        }
        for (const page of written) {
          const source = JSON.stringify(editableFiles(page, written));
          if (source === '{}') continue;
          this.emitFile({ type: 'asset', fileName: sourcesFileOf(page.name), source });
        }
        for (const fileName of new Set(written.flatMap(imagesOf))) {
          const file = join(REPOSITORY, 'docs', fileName);
          if (existsSync(file))
            this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
          else this.warn(`A page shows docs/${fileName}, which is missing`);
        }
        const source = JSON.stringify(pages.flatMap(passagesOf));
        this.emitFile({ type: 'asset', fileName: PASSAGES_FILE, source });
      },
    },
  };
}
