import type { Token } from 'marked';
import { type Page, plainText } from '../pages/page';
import { sectionsOf } from '../pages/sections';
import { GUIDE_LINKS } from '../reference/guides';
import type { Passage } from './passage';

/** These name many topics that other pages explain, so only their openings are searched. */
const LISTS = ['index', 'recipes', 'recipes-kit'];

/** Examples are left out, or every page would match `world`. */
function isSearched(token: Token): boolean {
  return token.type === 'code' ? token.lang === 'signature' : !token.raw.startsWith(GUIDE_LINKS);
}

/** Cuts a page at its headings. */
export function passagesOf(page: Page): Passage[] {
  // The opening of a page of recipes answers nothing.
  const isRecipes = page.name.startsWith('recipes-');
  return sectionsOf(page)
    .filter((_, at) => (LISTS.includes(page.name) ? at === 0 : at > 0 || !isRecipes))
    .map(({ id, heading, tokens }) => {
      const text = plainText(tokens.filter(isSearched))
        .replace(/\/\*\*|\*\/|^ *\*/gm, '')
        .replace(/\s+/g, ' ')
        .trim();
      return { id: `${page.name}.html#${id}`, page: page.title, heading, text };
    })
    .filter(({ text }) => text !== '');
}
