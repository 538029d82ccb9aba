import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { isNotJunk } from 'junk';
import { marked, type Token, type Tokens } from 'marked';
import { REPOSITORY } from './repository';

/** A heading, with the id that a repository host gives it. */
interface Heading {
  readonly token: Tokens.Heading;
  readonly text: string;
  readonly id: string;
}

/** One Markdown file. */
export interface Page {
  /** From the repository's root, such as `docs/world.md`. */
  readonly path: string;
  /** Its name on the site, without `.html`. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
  readonly tokens: Token[];
  readonly headings: readonly Heading[];
}

/** The words of some tokens, without their markup. */
export function plainText(tokens: readonly Token[]): string {
  const wordsOf = (token: Token): string => {
    if (token.type === 'table') {
      const { header, rows } = token as Tokens.Table;
      const lines = [header, ...rows].map((row) => row.map((cell) => plainText(cell.tokens)));
      return `${lines.flat().join(' · ')} `;
    }
    if (token.type === 'list') return token.items.map(wordsOf).join(' ');
    if ('tokens' in token && token.tokens) return plainText(token.tokens);
    return 'text' in token ? token.text : ' ';
  };
  return tokens.map(wordsOf).join('');
}

export function parsePage(path: string, text: string): Page {
  const tokens = marked.lexer(text);
  const slugger = new GithubSlugger();
  const headings = tokens
    .filter((token): token is Tokens.Heading => token.type === 'heading')
    .map((token) => ({ token, text: plainText(token.tokens) }))
    .map((heading) => ({ ...heading, id: slugger.slug(heading.text) }));
  if (headings[0]?.token.depth !== 1) throw new Error(`${path} must begin with a "# Title"`);
  const name = path === 'docs/README.md' ? 'index' : posix.basename(path, '.md');
  return { path, name, title: headings[0].text, text, tokens, headings };
}

/** Reads the Markdown files that lie directly in a folder of the repository. */
export function readPages(folder: string): Page[] {
  return readdirSync(join(REPOSITORY, folder))
    .filter((file) => file.endsWith('.md') && isNotJunk(file))
    .sort()
    .map((file) => posix.join(folder, file))
    .map((path) => parsePage(path, readFileSync(join(REPOSITORY, path), 'utf8')));
}
