import { escape as escapeHtml } from 'html-escaper';
import type { Chapter } from '../pages/contents';
import type { Page } from '../pages/page';

function item(page: Page, current: Page): string {
  const title = escapeHtml(page.title);
  if (page !== current) return `<li><a href="${page.name}.html">${title}</a></li>`;
  const sections = page.headings
    .filter(({ token }) => token.depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`);
  const list = sections.length > 0 ? `<ul>${sections.join('')}</ul>` : '';
  return `<li><a href="${page.name}.html" aria-current="page">${title}</a>${list}</li>`;
}

/** Every page by chapter, with the sections of the current one. */
export function renderContents(chapters: readonly Chapter[], current: Page): string {
  return chapters
    .map(({ title, pages }) => {
      const items = pages.map((page) => item(page, current));
      return `<p>${escapeHtml(title)}</p><ul>${items.join('')}</ul>`;
    })
    .join('');
}

/** Links to the pages before and after this one. */
export function renderNeighbours(chapters: readonly Chapter[], current: Page): string {
  const order = chapters.flatMap(({ pages }) => pages);
  const link = (page: Page | undefined, rel: string, word: string): string =>
    page
      ? `<a rel="${rel}" href="${page.name}.html"><small>${word}</small>${escapeHtml(page.title)}</a>`
      : '';
  const index = order.indexOf(current);
  return link(order[index - 1], 'prev', 'Previous') + link(order[index + 1], 'next', 'Next');
}
