import { linksIn, targetOf } from './links';
import type { Page } from './page';

/** A group of pages in the navigation. */
export interface Chapter {
  readonly title: string;
  readonly pages: Page[];
}

/** The manual's order: each heading of the index page, with the pages in the table under it. */
export function readContents(pages: readonly Page[]): Chapter[] {
  const index = pages.find(({ name }) => name === 'index');
  if (!index) throw new Error('The manual needs docs/README.md, which lists its pages');
  const chapters: Chapter[] = [];
  for (const token of index.tokens) {
    if (token.type === 'heading' && token.depth === 2) {
      chapters.push({ title: token.text, pages: [] });
    }
    if (token.type !== 'table') continue;
    for (const href of linksIn([token])) {
      const page = pages.find(({ path }) => path === targetOf(index, href)?.path);
      if (page) chapters.at(-1)?.pages.push(page);
    }
  }
  return chapters.filter((chapter) => chapter.pages.length > 0);
}
