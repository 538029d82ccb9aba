import { type Page, plainText } from '../pages/page';
import type { Passage } from './passage';

/** Cuts a page at its headings. Examples are left out, or every page would match `world`. */
export function passagesOf({ name, title, tokens, headings }: Page): Passage[] {
  return headings
    .map(({ token, id, text: heading }, index) => {
      const next = headings[index + 1]?.token;
      const own = tokens
        .slice(tokens.indexOf(token) + 1, next && tokens.indexOf(next))
        .filter((part) => part.type !== 'code' || part.lang === 'signature');
      const text = plainText(own)
        .replace(/\/\*\*|\*\/|^ *\*/gm, '')
        .replace(/\s+/g, ' ')
        .trim();
      return { id: `${name}.html#${id}`, page: title, heading, text };
    })
    .filter(({ text }) => text !== '');
}
