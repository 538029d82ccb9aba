import type { Token } from 'marked';
import type { Page } from './page';

/** The part of a page from one heading to the next. */
export interface Section {
  readonly page: Page;
  readonly id: string;
  readonly heading: string;
  readonly tokens: Token[];
}

export function sectionsOf(page: Page): Section[] {
  const { tokens, headings } = page;
  return headings.map(({ token, id, text: heading }, index) => {
    const next = headings[index + 1]?.token;
    const own = tokens.slice(tokens.indexOf(token) + 1, next && tokens.indexOf(next));
    return { page, id, heading, tokens: own };
  });
}
