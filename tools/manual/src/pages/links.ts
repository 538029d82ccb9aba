import { posix } from 'node:path';
import { marked, type Token } from 'marked';
import type { Page } from './page';

/** A place in the repository. */
export interface Target {
  readonly path: string;
  readonly id?: string;
}

/** Where a page's link leads, unless it leaves the repository. */
export function targetOf(page: Page, href: string): Target | undefined {
  if (URL.canParse(href)) return undefined;
  const [file, id] = href.split('#');
  return { path: file ? posix.join(posix.dirname(page.path), file) : page.path, id };
}

/** The address of each link and image in some tokens. */
export function linksIn(tokens: Token[]): string[] {
  const links: string[] = [];
  marked.walkTokens(tokens, (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
  });
  return links;
}

/** The address of each image on a page. */
export function imagesOf({ tokens }: Page): string[] {
  const images: string[] = [];
  marked.walkTokens(tokens, (token) => {
    if (token.type === 'image') images.push(token.href);
  });
  return images;
}
